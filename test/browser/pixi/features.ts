import * as PIXI from 'pixi.js';
import { expect, test } from 'vitest';
import { expectViewsToMatch, tiles } from '../conformance/suite/world.js';
import { block, setUp } from './level.js';

function stripes() {
  const context = new OffscreenCanvas(16, 16).getContext('2d');
  context.fillStyle = '#39f';
  context.fillRect(0, 0, 9, 12);
  return PIXI.Texture.from(context.canvas);
}

const circles = (players) =>
  players.reduce((graphics, { x, y }) => graphics.circle(x, y, 45).fill('#fff'), new PIXI.Graphics());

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
  'a layer on the stage that draws things of the world'({ app, ground }) {
    app.stage.addChild(new PIXI.RenderLayer()).attach(...ground.children.filter((_, index) => index % 2));
  },
  'a world that has a pivot': ({ world }) => world.pivot.set(70, 30),
  'a zoomed world that has an origin'({ world, split }) {
    world.origin.set(70, 30);
    split.configure({ zoom: 0.5 });
  },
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
    world.addChild(new PIXI.ParticleContainer({ particles })).update();
  },
};

export function testFeatures(appOptions, names) {
  test.for(names)('with %s', async (name) => {
    const running = await setUp({ transition: 0 }, appOptions);
    expect(running.app.renderer.name).toBe(appOptions.preference ?? 'webgl');
    features[name](running);
    await expectViewsToMatch(running);
    running.split.configure({ layout: 'grid', insets: [{ follow: running.players[0], size: 0.4 }] });
    expect((await expectViewsToMatch(running)).views).toHaveLength(4);
  });
}
