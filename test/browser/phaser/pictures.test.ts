import { describe, expect, test } from 'vitest';
import { expectViewsToMatch, tiles } from '../conformance/suite/world.js';
import { addTilemap, block, setUp } from './level.js';

function addStencil({ scene, players }, options) {
  const circles = players.map(({ x, y }) => scene.add.circle(x, y, 45, 0xffffff));
  return scene.add.stencil(0, 0, circles, options).setDepth(-1);
}

const features = {
  'a tilemap': ({ scene }) => addTilemap(scene),
  'scroll factors'({ scene, ground }) {
    for (const [index, tile] of ground.entries()) tile.setScrollFactor([0.5, 1, 1.3][index % 3]);
    block(scene, 0xcc8855, 20, 10, 200, 130).setScrollFactor(0).setDepth(-1);
  },
  'turned and flipped sprites in a layer'({ scene, ground }) {
    for (const [index, tile] of ground.entries())
      tile
        .setRotation(index)
        .setOrigin(2, -1)
        .setFlipX(index % 2);
    scene.add.layer(ground);
  },
  'blend modes in a container'({ scene, ground }) {
    for (const [index, tile] of ground.entries()) tile.setBlendMode(index % 9 ? 'NORMAL' : 'ADD');
    scene.add.container(5, 5, ground);
  },
  "the camera's background, and things that it ignores"({ main, ground }) {
    main.setBackgroundColor('rgba(200, 100, 0, 0.5)').ignore(ground.filter((_, index) => index % 2));
  },
  "the camera's filters"({ main }) {
    main.setBackgroundColor('#234');
    main.filters.internal.addVignette(0.5, 0.5, 0.9);
    main.filters.external.addColorMatrix().colorMatrix.negative();
  },
  "an object's filters": ({ players }) =>
    players.forEach((player) => player.enableFilters().filters.external.addColorMatrix().colorMatrix.sepia()),
  'a stencil that is left in place': (running) => addStencil(running),
  'an inverted stencil that is cleared'(running) {
    addStencil(running, { stencilInvert: true });
    running.scene.add.stencil(0, 0, [], { stencilLayerMode: 'clear' });
    block(running.scene, 0xff0000, -500, 0, 1000, 500).setAlpha(0.5);
  },
  'a stencil that is cleared from inside a container'(running) {
    const { scene } = running;
    addStencil(running, { stencilInvert: true });
    const wipe = scene.add.stencil(0, 0, [], { stencilLayerMode: 'clear' });
    scene.add.container(0, 0, [wipe, block(scene, 0xff0000, -500, 0, 1000, 500).setAlpha(0.5)]);
  },
  'turned and scaled containers within containers'({ scene, ground }) {
    const rows = Array.from({ length: 18 }, (_, row) =>
      scene.add.container(9 * row, -20, ground.slice(18 * row, 18 * row + 18)).setRotation(row / 30),
    );
    rows[5].setScrollFactor(0.5);
    rows[9].add(scene.add.graphics().fillStyle(0xff0000).fillRect(-400, -200, 800, 60));
    for (const tile of rows[11].list) tile.setScrollFactor(1.2, 0.8);
    scene.add.container(30, 10, rows).setScale(-1.1, 0.9).setRotation(0.3);
  },
  'shapes with thick outlines'({ scene }) {
    for (const [index, { x, y }] of tiles.entries()) {
      const shape = index % 2 ? scene.add.circle(x, y, 4) : scene.add.rectangle(x, y, 2, 12).setAngle(index);
      shape.setStrokeStyle(20, 0xff0000);
    }
  },
  'a filter on the camera that moves pixels far'({ scene, main }) {
    addTilemap(scene).setCullPadding(0, 0);
    main.setBackgroundColor('#234').filters.internal.addBarrel(0.5);
  },
  'a filter on a layer that moves pixels far'({ scene }) {
    const dots = Array.from({ length: 3600 }, (_, at) =>
      block(scene, 97 * at, 14 * (at % 60) - 420, 14 * Math.floor(at / 60) - 420, 6),
    );
    scene.add.layer(dots).enableFilters().filters.internal.addBarrel(0.5);
  },
  'things that beforeView moves'({ split, game, ground }) {
    const { fullScreen } = game;
    const beforeView = ({ camera }) =>
      ground[0].setPosition(camera.x - 60, camera.y - 40).setDisplaySize(120, 80);
    ground[0].setDepth(1).scene.children.depthSort();
    split.configure({ beforeView });
    game.fullScreen = (frame, view) => (beforeView(view), fullScreen(frame, view));
  },
  'the startFollow of a one-camera game': ({ main, players }) => main.startFollow(players[0]),
};

describe.for([
  ['WebGL', {}, Object.keys(features)],
  ['antialiasing', { antialiasGL: true }, ['a tilemap']],
  ['pixel art', { pixelArt: true }, ['a tilemap']],
  ['a clear canvas', { transparent: true }, ['a stencil that is left in place']],
])('with %s, each view equals the full-screen render', ([, config, names]) => {
  test.for(names)('with %s', async (name) => {
    const running = await setUp({ transition: 0 }, config);
    features[name](running);
    await expectViewsToMatch(running);
    running.split.configure({ layout: 'grid', insets: [{ follow: running.players[0], size: 0.4 }] });
    expect((await expectViewsToMatch(running)).views).toHaveLength(4);
  });
});
