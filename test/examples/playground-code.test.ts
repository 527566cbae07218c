import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { chosenOptions, toOptions } from '../../examples/playground/chosen-options.js';
import { codeFor } from '../../examples/playground/code.js';
import { engines } from '../../examples/playground/engines.js';
import { gameParts, landmark } from '../../examples/playground/game-parts.js';
import { options } from '../../examples/playground/options.js';
import { settingTable } from '../../examples/playground/settings.js';
import { Settings } from '../../examples/shared/settings.js';
import { alias, repository } from '../../tools/alias.js';

const table = settingTable(() => false);
const valuesOf = (engine, query) => new Settings(table, `engine=${engine}&${query}`).values;

/** Between them, these change every option. */
const queries = [
  '',
  `balance=0.5&maxTurnRate=60&transition=1&reducedMotion=true&mergeDistance=200&splitDistance=300&canMerge=areTeammates
  &worldHeight=900&maxZoomOut=2&rotation=-30&yUp=true&pixelPerfect=true&pixelRatio=0.5&teleportScreens=2&radius=30
  &bounds=level&keepInFrame=landmark&insets=minimap&divider.width=2&divider.farWidth=9&divider.color=%23ff8800
  &divider.colorOf=colorOf&spotlight=2&follow.oneWay.x=1&follow.oneWay.y=-1&follow.offset.x=10&follow.offset.y=10
  &follow.deadZone.x=20&follow.deadZone.y=20&setWeight.2=1.5`,
  'preset=racing&rotationOf=headingOf&gridOfThree=spare&main=3&zoom=2&setZoom.3=0.5',
  'preset=rooms&slots=order',
  'preset=platformer&layout=filmstrip&bounds=roomOf',
  `layout=picture-in-picture&inset.corner=bottom-left&inset.size=0.3&inset.aspect=1&inset.scale=0.5&inset.margin=4
  &inset.cornerRadius=8&inset.opacity=0.5&inset.avoidPlayers=false&inset.border.width=1&inset.border.color=%23ffffff`,
].map((query) => query.replaceAll(/\s/g, ''));

/** The type of a player in each engine, and those of what else its code takes from the game. */
const games = {
  canvas: {
    Player: '{ x: number; y: number }',
    context: 'CanvasRenderingContext2D',
    drawWorld: '(context: CanvasRenderingContext2D) => void',
  },
  three: {
    Player: "import('three').Mesh",
    renderer: "import('three').WebGLRenderer",
    scene: "import('three').Scene",
  },
  'react-three': { Player: "import('three').Group" },
  babylon: {
    Player: "import('@babylonjs/core/Meshes/mesh.js').Mesh",
    scene: "import('@babylonjs/core/scene.js').Scene",
  },
  playcanvas: {
    Player: "import('playcanvas').Entity",
    app: "import('playcanvas').Application",
    camera: "import('playcanvas').Entity",
  },
  pixi: {
    Player: "import('pixi.js').Sprite",
    app: "import('pixi.js').Application",
    world: "import('pixi.js').Container",
  },
  phaser: { Player: "import('phaser').GameObjects.Sprite", scene: "import('phaser').Scene" },
  'other-2d': { Player: '{ x: number; y: number }', width: 'number', height: 'number' },
  'other-3d': { Player: '{ x: number; y: number; z: number }', width: 'number', height: 'number' },
};

/** The names that the code's opening comment asks the reader for. */
const askedFor = (code) => code.match(/(?<=^\/\/ - )\w+/gm);

function withDeclarations(engine, code) {
  const { Player, ...own } = games[engine];
  const bounds = `import('couchcam').${engines[engine].is3D ? 'Bounds3D' : 'Rect'}`;
  const types = {
    ...own,
    players: `${Player}[]`,
    areTeammates: `(a: ${Player}, b: ${Player}) => boolean`,
    colorOf: `(player: ${Player}) => string`,
    headingOf: `(player: ${Player}) => number`,
    roomOf: `(player: ${Player}) => ${bounds}`,
    level: bounds,
    landmark: Player,
    mapCentre: Player,
  };
  return (
    code +
    askedFor(code)
      .map((name) => `declare const ${name}: ${types[name]};\n`)
      .join('')
  );
}

test('the cases change every option', () => {
  const changed = new Set(queries.flatMap((query) => [...chosenOptions(valuesOf('canvas', query)).keys()]));
  expect(Object.keys(options).filter((name) => !changed.has(name))).toEqual([]);
});

test("every engine's code compiles against that engine's types, where a misspelt option would not", () => {
  const sources = new Map(
    Object.keys(engines).flatMap((engine) =>
      queries.map((query, index) => [
        join(repository, `${engine}-${index}.tsx`),
        withDeclarations(engine, codeFor(valuesOf(engine, query))),
      ]),
    ),
  );
  const misspelt = join(repository, 'misspelt.tsx');
  sources.set(misspelt, sources.get(join(repository, 'canvas-1.tsx')).replace('balance', 'balanse'));
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    types: [],
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.ReactJSX,
    paths: Object.fromEntries(
      Object.values(engines).map(({ from }) => [
        from,
        [alias.find(({ find }) => find.test(from)).replacement.replace(/\.js$/, '.d.ts')],
      ]),
    ),
  };
  const host = ts.createCompilerHost(compilerOptions);
  host.readFile = (file) => sources.get(file) ?? ts.sys.readFile(file);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  const program = ts.createProgram([...sources.keys()], compilerOptions, host);
  const errorsIn = (name) => {
    const file = program.getSourceFile(name);
    return ts.formatDiagnostics(
      [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)],
      host,
    );
  };
  expect(errorsIn(misspelt)).toContain('balanse');
  expect(
    [...sources.keys()]
      .filter((name) => name !== misspelt)
      .map(errorsIn)
      .join(''),
  ).toBe('');
});

/** Runs the code, and gives the options that it hands to its engine's class, and the calls that it then makes. */
function run(code, game) {
  const result = { calls: [] };
  function Recorder(...parameters) {
    result.options = parameters.at(-1);
    for (const method of ['setWeight', 'setZoom'])
      this[method] = (player, value) => result.calls.push([method, player.name, value]);
  }
  const { outputText } = ts.transpileModule(code, {
    fileName: 'code.tsx',
    compilerOptions: { module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.React },
  });
  const scope = {
    ...Object.fromEntries(askedFor(code).map((name) => [name, game[name]])),
    exports: {},
    require: () => new Proxy({}, { get: () => Recorder }),
    React: { createElement: (Component, props) => new Component(props) },
  };
  new Function(...Object.keys(scope), outputText)(...Object.values(scope));
  return result;
}

const players = ['1', '2', '3', '4'].map((name) => ({ name, x: 0, y: 0, z: 0, bot: true, heading: 1 }));
const game = {
  ...Object.fromEntries(Object.entries(gameParts).map(([name, { value }]) => [name, value])),
  players,
  landmark,
  mapCentre: gameParts.minimap.value[0].follow,
};

/** A custom layout is pasted whole, so it is known by the rectangles that it gives. */
function comparable({ layout, ...others }) {
  const slots = [{}, {}, {}];
  if (typeof layout === 'function') layout(slots, { width: 800, height: 450 });
  return { ...others, layout: typeof layout === 'function' ? slots : layout };
}

describe.for(Object.entries(engines))('the code for %s', ([engine, { is3D, takes }]) => {
  test("gives the playground's own options, and names those that the engine lacks", () => {
    for (const query of queries) {
      const values = valuesOf(engine, query);
      const code = codeFor(values);
      const { rigOf, ...given } = run(code, game).options;
      const expected = { players, ...toOptions(chosenOptions(values), (number) => players[number - 1]) };
      const lacking = [
        ...(engine === 'canvas' ? [] : ['pixelRatio']),
        ...(is3D ? ['zoom', 'worldHeight', 'rotation', 'yUp', 'pixelPerfect'] : []),
      ];
      for (const name of lacking.filter((name) => name in expected)) {
        expect(code).toMatch(new RegExp(`^// Left out.* ${name}\\b`, 'm'));
        delete expected[name];
      }
      if (is3D) {
        expect(rigOf?.(players[0]).yaw).toBe(expected.rotationOf?.(players[0]));
        delete expected.rotationOf;
        expected.insets &&= [{ follow: game.mapCentre, rig: { distance: 0, height: 100 } }];
      }
      expect(comparable(given), query).toEqual(comparable(expected));
    }
  });

  test('has nothing but the players when nothing was changed', () => {
    const { options, calls } = run(codeFor(valuesOf(engine, '')), game);
    expect([options, calls]).toEqual([{ players }, []]);
  });

  test("sets players' weights and zooms", () => {
    const code = codeFor(valuesOf(engine, 'layout=grid&setWeight.2=1.5&setZoom.3=0.5&setWeight.9=2'));
    // A component has no `split` at hand, so there the calls are a comment.
    const script =
      takes === 'props'
        ? code.replace('<Split', 'const split = <Split').replaceAll('// split.', 'split.')
        : code;
    expect(run(script, game).calls).toEqual([
      ['setWeight', '2', 1.5],
      ['setZoom', '3', 0.5],
    ]);
  });
});
