import * as PIXI from 'pixi.js';
import { expect, test } from 'vitest';
import { expectViewsToMatch, tiles } from '../conformance/suite/world.js';
import { block, setUp } from './level.js';

export function stripes() {
  const context = new OffscreenCanvas(16, 16).getContext('2d');
  context.fillStyle = '#39f';
  context.fillRect(0, 0, 9, 12);
  return PIXI.Texture.from(context.canvas);
}

const circles = (players) =>
  players.reduce((graphics, { x, y }) => graphics.circle(x, y, 45).fill('#fff'), new PIXI.Graphics());

const square = (x, y, size) => new PIXI.Graphics().rect(x, y, size, size).fill('#fff');

/** A red triangle by each player. Its shader leaves out `uWorldTransformMatrix`, as it may when the stage is still. */
export function shadedMesh(players) {
  const positions = players.flatMap(({ x, y }) => [x, y, x + 30, y, x, y + 30]);
  const vertex = `in vec2 aPosition;
    uniform mat3 uProjectionMatrix;
    uniform mat3 uTransformMatrix;
    void main() { gl_Position = vec4((uProjectionMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0); }`;
  const fragment = 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }';
  const geometry = new PIXI.Geometry({ attributes: { aPosition: positions } });
  return new PIXI.Mesh({ geometry, shader: PIXI.Shader.from({ gl: { vertex, fragment } }) });
}

const hasLayers = 'RenderLayer' in PIXI;

/** One that this version of PixiJS lacks is `false`. */
export const features = {
  'a stencil mask': ({ world, ground, players }) => (ground.mask = world.addChild(circles(players))),
  'an inverse mask': ({ world, ground, players }) =>
    ground.setMask({ mask: world.addChild(circles(players)), inverse: true }),
  'a sprite mask': ({ world, ground }) => (ground.mask = world.addChild(block('#888', -330, -280, 640, 500))),
  'a blur': ({ ground }) => (ground.filters = [new PIXI.BlurFilter({ strength: 3, quality: 1 })]),
  'a filter that depends on its area, on the whole world': ({ world }) =>
    (world.filters = [new PIXI.NoiseFilter({ seed: 0.5 })]),
  'a tiling sprite': ({ world }) =>
    world.addChild(
      new PIXI.TilingSprite({ texture: stripes(), x: -500, y: -500, width: 1000, height: 1000 }),
    ),
  'blend modes over a sky on the stage'({ app, ground }) {
    app.stage.addChildAt(block('#c85', 20, 10, 200, 130), 0);
    for (const [index, tile] of ground.children.entries()) tile.blendMode = index % 2 ? 'multiply' : 'add';
  },
  'parallax from beforeView'({ app, split, game }) {
    const sky = app.stage.addChildAt(
      new PIXI.TilingSprite({ texture: stripes(), width: 240, height: 160 }),
      0,
    );
    game.beforeView = ({ camera }) => sky.tilePosition.set(-camera.x / 3, -camera.y / 3);
    split.configure({ beforeView: game.beforeView });
  },
  'a texture that beforeView draws, through a mask'({ app, world, split, players }) {
    const target = PIXI.RenderTexture.create({ width: 30, height: 30 });
    const mask = square(0, 0, 25);
    const container = new PIXI.Container({
      children: [mask, block('#f00', 0, 0, 30), block('#0f0', 9, 9, 30)],
      mask,
    });
    const root = new PIXI.Container({ children: [container] });
    for (const { x, y } of players) world.addChild(new PIXI.Sprite({ texture: target, x, y }));
    split.configure({ beforeView: () => app.renderer.render({ container: root, target, clear: true }) });
  },
  'culling in a turned render group'({ ground }) {
    Object.assign(ground, { isRenderGroup: true, rotation: 0.5, scale: 1.2 });
    for (const tile of ground.children) tile.cullable = true;
  },
  'a mask on the world that comes after it on the stage'({ app, world }) {
    world.mask = app.stage.addChild(new PIXI.Graphics().rect(10, 10, 220, 140).fill('#fff'));
  },
  'a mask on the stage for a part of the world'({ app, ground }) {
    ground.mask = app.stage.addChild(new PIXI.Graphics().circle(120, 80, 100).fill('#fff'));
  },
  'a mask deep in the HUD for a part of the world'({ app, ground }) {
    ground.mask = app.stage.addChild(new PIXI.Container()).addChild(square(40, 10, 140));
  },
  'a mask that the HUD and the world share'({ app, ground }) {
    const panel = app.stage.addChild(block('#0f0', 0, 0, 60, 30));
    ground.mask = panel.mask = app.stage.addChild(square(40, 10, 140));
  },
  'darkness over the world, with a mask in the world'({ app, world, players }) {
    const darkness = app.stage.addChild(block('#000', 0, 0, 240, 160, { alpha: 0.6 }));
    darkness.setMask({ mask: world.addChild(circles(players)), inverse: true });
  },
  'cullable things whose masks are their siblings'({ world, players }) {
    for (const { x, y } of players) {
      const holder = world.addChild(new PIXI.Container({ x, y }));
      const thing = holder.addChild(block('#f00', -20, -20, 40, 40, { cullable: true }));
      thing.mask = holder.addChild(square(-10, -10, 25));
    }
  },
  'a cullable container of things that are masked from outside it'({ world, ground, players }) {
    Object.assign(ground, { cullable: true, x: 700 });
    const children = [block('#f00', -1200, -500, 1000)];
    ground.addChild(new PIXI.Container({ children, mask: world.addChild(circles(players)) }));
  },
  'a cullable thing with an inverse mask'({ ground }) {
    ground.cullable = true;
    ground.setMask({ mask: ground.addChild(square(0, 0, 10)), inverse: true });
  },
  'a layer on the stage that draws things of the world':
    hasLayers &&
    (({ app, ground }) => {
      app.stage.addChild(new PIXI.RenderLayer()).attach(...ground.children.filter((_, index) => index % 2));
    }),
  'a layer deep in the HUD that draws things of the world':
    hasLayers &&
    (({ app, ground }) => {
      const hud = app.stage.addChild(new PIXI.Container());
      hud.addChild(new PIXI.RenderLayer()).attach(...ground.children.filter((_, index) => index % 2));
      hud.addChild(block('#0f0', 100, 60, 40, 40, { alpha: 0.5 }));
    }),
  'a layer in the world that sorts its things, and one of the HUD':
    hasLayers &&
    (({ app, world, ground }) => {
      const layer = world.addChild(new PIXI.RenderLayer({ sortableChildren: true }));
      for (const tile of ground.children) Object.assign(tile, { cullable: true, width: 70, zIndex: -tile.x });
      layer.attach(...ground.children, app.stage.addChild(block('#0f0', 100, 60, 40, 40, { zIndex: 999 })));
    }),
  'a translucent HUD in a layer of its own':
    hasLayers &&
    (({ app }) => {
      const panel = app.stage
        .addChild(new PIXI.Container())
        .addChild(block('#0f0', 100, 60, 40, 40, { alpha: 0.5 }));
      app.stage.addChild(new PIXI.RenderLayer()).attach(panel);
    }),
  'a shader that knows nothing of render groups, added late'({ world, players, shoot }) {
    shoot();
    world.addChild(shadedMesh(players));
  },
  'meshes that test depth'({ world, players }) {
    const [first, hidden] = [0, 1].map(() => shadedMesh(players));
    for (const { state } of [first, hidden]) state.depthTest = state.depthMask = true;
    world.addChild(first, block('#00f', -900, -900, 1800, 1800, { alpha: 0.3 }), hidden);
  },
  'a thing that draws itself by its groupTransform'({ world, players }) {
    const thing = world.addChild(
      new PIXI.RenderContainer({
        render({ gl }) {
          // Draws only where the first player is on the screen, as an add-on that culls for itself would.
          const { x, y } = thing.groupTransform.apply(players[0]);
          if (Math.abs(x - 120) < 120 && Math.abs(y - 80) < 80) gl.clear(gl.COLOR_BUFFER_BIT);
        },
      }),
    );
  },
  'a filter on a thing with a boundsArea'({ ground }) {
    ground.boundsArea = new PIXI.Rectangle(-400, -400, 800, 800);
    ground.filters = [new PIXI.AlphaFilter({ alpha: 0.5 })];
  },
  'filters on both the world and the stage'({ app, world }) {
    for (const child of world.children) child.x -= 2000;
    world.filters = app.stage.filters = [new PIXI.AlphaFilter({ alpha: 0.8 })];
  },
  'a blend mode on the world': ({ world }) => (world.blendMode = 'add'),
  'a cullable mesh whose vertices move, as a skeleton has'({ world, players, shoot }) {
    const points = players.map(({ x }) => new PIXI.Point(x, 5000));
    world.addChild(new PIXI.MeshRope({ texture: stripes(), points, cullable: true }));
    shoot();
    for (const [index, point] of points.entries()) point.copyFrom(players[index]);
  },
  'text and a nine-slice panel'({ world, players }) {
    for (const { x, y } of players) {
      const style = { fill: '#fff', fontSize: 14 };
      world.addChild(
        new PIXI.NineSliceSprite({ texture: stripes(), x, y, width: 50, height: 30, cullable: true }),
      );
      world.addChild(new PIXI.Text({ text: 'Anna', x, y, style, cullable: true }));
    }
  },
  'a cached texture that is drawn anew'({ ground, shoot }) {
    ground.cacheAsTexture(true);
    shoot();
    for (const tile of ground.children) tile.x += 20;
    ground.updateCacheTexture();
  },
  'a world that has a pivot': ({ world }) => world.pivot.set(70, 30),
  'a zoomed world that has an origin':
    'origin' in PIXI.Container.prototype &&
    (({ world, split }) => {
      world.origin.set(70, 30);
      split.configure({ zoom: 0.5 });
    }),
  'cullable things under a filter that moves pixels far'({ app, world, ground }) {
    for (const tile of ground.children) tile.cullable = true;
    const sprite = block('#fff', 0, 0, 240, 160);
    app.stage.addChild(sprite);
    world.filters = [new PIXI.DisplacementFilter({ sprite, scale: 120 })];
  },
  'a texture that is cached after its things were culled'({ ground, shoot }) {
    for (const tile of ground.children) tile.cullable = true;
    shoot();
    ground.cacheAsTexture(true);
  },
  particles({ world }) {
    const particles = tiles.map(
      ({ x, y }) => new PIXI.Particle({ texture: PIXI.Texture.WHITE, x, y, scaleX: 9, scaleY: 9 }),
    );
    world.addChild(new PIXI.ParticleContainer({ particles, cullable: true })).update();
  },
};

export const pick = (...names) => Object.fromEntries(names.map((name) => [name, features[name]]));

export function testFeatures(appOptions, cases) {
  test.for(Object.keys(cases))('with %s', async (name, { skip }) => {
    skip(cases[name] === false);
    const running = await setUp({ transition: 0 }, appOptions);
    expect(running.app.renderer.name).toBe(appOptions.preference ?? 'webgl');
    cases[name](running);
    await expectViewsToMatch(running);
    running.split.configure({ layout: 'grid', insets: [{ follow: running.players[0], size: 0.4 }] });
    expect((await expectViewsToMatch(running)).views).toHaveLength(4);
  });
}
