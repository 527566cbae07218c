import type { Value, Values } from '../shared/settings.js';
import { chosenOptions, namesPlayer, nest, type Tree } from './chosen-options.js';
import { type Engine, engines } from './engines.js';
import filmstripSource from './filmstrip.ts?raw';
import { gameParts } from './game-parts.js';
import { isVoronoi, joinedNumbers } from './needs.js';
import { options } from './options.js';

/** The code that starts a split screen with these settings, in the chosen engine. */
export function codeFor(values: Values): string {
  const engine = engines[String(values.engine)];
  const all = [...chosenOptions(values)];
  // In the other engines, the renderer has the pixel ratio.
  const applies = (name: string): boolean =>
    name === 'pixelRatio' ? engine === engines.canvas : !(engine.is3D && options[name].is2D);
  const chosen = all.filter(([name]) => applies(name));
  const leftOut = all.map(([name]) => name).filter((name) => !applies(name));
  const fields = nest([
    ...['players', ...Object.keys(engine.required ?? {})].map((name): [string, string] => [name, name]),
    ...chosen.map(([name, value]): [string, string] => [
      engine.is3D && name === 'rotationOf' ? 'rigOf' : name,
      sourceOf(name, value, engine),
    ]),
  ]);
  const notes = [
    'From your game:',
    ...Object.entries({ ...(engine.takes === 'props' ? {} : engine.takes), ...engine.required }).map(
      ([name, meaning]) => `- ${name}: ${meaning}`,
    ),
    '- players: a list of your players',
    ...chosen.flatMap(([, value]) => gameParts[String(value)]?.uses ?? []).map((use) => `- ${use}`),
  ];
  if (chosen.some(([name]) => options[name].isInWorld))
    notes.push(
      "Fit the distances to your world: the playground's players are 40 units wide, and its y axis runs down.",
    );
  if (leftOut.length > 0) notes.push(`Left out, as this engine has no use for them: ${leftOut.join(', ')}.`);

  const imports = `import { ${engine.name} } from '${engine.from}';`;
  const head = values.layout === 'filmstrip' ? `${imports}\n${filmstripSource.trim()}` : imports;
  const body =
    engine.takes === 'props'
      ? element(engine, fields, calls(values))
      : statements(engine, fields, calls(values));
  return `${head}\n\n${[...notes.map(comment), ...body].join('\n')}\n`;
}

const comment = (text: string): string => `// ${text}`;
const playerSource = (number: number): string => `players[${number - 1}]`;

function sourceOf(name: string, value: Value, { is3D }: Engine): string {
  const part = gameParts[String(value)];
  if (part) return (is3D && part.code3D) || part.code || String(value);
  if (namesPlayer(name)) return playerSource(Number(value));
  return typeof value === 'string' ? `'${value}'` : String(value);
}

/** Writes a tree whose leaves are already code. */
const write = (node: unknown): string =>
  typeof node === 'string'
    ? node
    : `{ ${Object.entries(node as Tree)
        .map(writeField)
        .join(', ')} }`;
const writeField = ([key, node]: [string, unknown]): string =>
  key === node ? key : `${key}: ${write(node)}`;

function calls(values: Values): string[] {
  const methods = isVoronoi(values) ? ['setWeight'] : ['setWeight', 'setZoom'];
  return joinedNumbers(values).flatMap((number) =>
    methods
      .filter((method) => values[`${method}.${number}`] !== 1)
      .map((method) => `split.${method}(${playerSource(number)}, ${values[`${method}.${number}`]});`),
  );
}

function statements({ name, takes, loop }: Engine, fields: Tree, calls: string[]): string[] {
  return [
    `const split = new ${name}(${[...Object.keys(takes), '{'].join(', ')}`,
    ...Object.entries(fields).map((field) => `  ${writeField(field)},`),
    '});',
    ...calls,
    ...(loop ? [comment(loop)] : []),
  ];
}

function element({ name }: Engine, fields: Tree, calls: string[]): string[] {
  const prop = (source: string): string =>
    source.startsWith("'") ? source.replaceAll("'", '"') : `{${source}}`;
  const later = [
    'Once the players have joined, with the split screen that useSplitScreen() gives:',
    ...calls,
  ];
  return [
    comment('Put this inside your <Canvas>.'),
    `<${name}`,
    ...Object.entries(fields).map(([key, node]) => `  ${key}=${prop(write(node))}`),
    '/>;',
    ...(calls.length > 0 ? later.map(comment) : []),
  ];
}
