import * as Phaser from 'phaser';
import { describe, expect, test } from 'vitest';
import { expectSame, expectViewsToMatch, pixelsOf, tiles, truthOf } from '../conformance/suite/world.js';
import { colorAt, comparePixels } from '../support/pixels.js';
import { addTilemap, addTiles, setUp } from './level.js';
import { block, isPhaser3, renderers } from './support.js';

const discs = ({ scene, players }, radius = 45) =>
  players.reduce(
    (graphics, { x, y }) => graphics.fillCircle(x, y, radius),
    scene.make.graphics().fillStyle(0xffffff),
  );

const dots = (scene) =>
  Array.from({ length: 3600 }, (_, at) =>
    block(scene, 97 * at, 14 * (at % 60) - 420, 14 * Math.floor(at / 60) - 420, 6),
  );

const everywhere = {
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
  'things that beforeView moves'({ split, game, ground }) {
    const { fullScreen } = game;
    const beforeView = ({ camera }) =>
      ground[0].setPosition(camera.x - 60, camera.y - 40).setDisplaySize(120, 80);
    ground[0].setDepth(1).scene.children.depthSort();
    split.configure({ beforeView });
    game.fullScreen = (frame, view) => (beforeView(view), fullScreen(frame, view));
  },
  'the startFollow of a one-camera game': ({ main, players }) =>
    main.startFollow(players[0], main.roundPixels),
  'an isometric tilemap': ({ scene }) => addTilemap(scene, 'ISOMETRIC', 0),
  // Phaser 3.60 throws as it culls one.
  ...(Phaser.VERSION !== '3.60.0' && {
    'a hexagonal tilemap': ({ scene }) => addTilemap(scene, 'HEXAGONAL'),
  }),
  'a scaled tilemap with a scroll factor': ({ scene }) => addTilemap(scene).setScale(2).setScrollFactor(0.5),
  'a tilemap whose tiles reach beyond their cells'({ scene, game }) {
    const layer = addTilemap(scene);
    layer.setScale(4).setAlpha(0.5).tilemap.setBaseTileSize(4, 4);
    // One camera loses such tiles at the edges of the screen.
    const { fullScreen } = game;
    game.fullScreen = (...camera) => (
      layer.setSkipCull(true),
      fullScreen(...camera),
      layer.setSkipCull(false)
    );
  },
  particles({ scene, players }) {
    addTiles(scene);
    for (const { x, y } of players) {
      const emitter = scene.add.particles(x, y, 'tiles', { speed: { min: 20, max: 150 }, emitting: false });
      emitter.explode(30);
      emitter.fastForward(400);
    }
  },
  'tile sprites, blitters and text'({ scene, players }) {
    addTiles(scene);
    scene.add.tileSprite(0, 0, 800, 200, 'tiles').setScrollFactor(0.8);
    const blitter = scene.add.blitter(9000, 0, 'tiles');
    for (const { x, y } of players) {
      blitter.create(x - 9000, y + 20);
      scene.add.text(x - 200, y - 30, 'A line that starts far outside the view');
    }
  },
  'a render texture'({ scene }) {
    const canvas = scene.add
      .renderTexture(0, 0, 700, 700)
      .fill(0x000040, 0.6)
      .erase(block(scene, 0xffffff, 300, 0, 90, 700).setVisible(false));
    canvas.render?.();
  },
  'the outlines of Arcade and Matter bodies'({ scene, players }) {
    scene.physics.world.createDebugGraphic();
    scene.matter.world.createDebugGraphic();
    for (const player of players) {
      scene.physics.add.existing(player).body.setCircle(30);
      scene.matter.add.polygon(player.x, player.y, 5, 50, { isStatic: true });
    }
  },
  "the camera's alpha": ({ main }) => main.setAlpha(0.5),
};

const withGeometryMasks = {
  'geometry masks, one within another'(running) {
    const { scene, ground } = running;
    const inner = discs(running, 30).createGeometryMask();
    for (const tile of ground.filter((_, index) => index % 2)) tile.setMask(inner);
    scene.add.container(0, 0, ground).setMask(discs(running, 60).createGeometryMask());
  },
  "the camera's mask"({ scene, main }) {
    main.setMask(scene.make.graphics().fillCircle(120, 80, 90).createGeometryMask());
  },
};

function addLights({ scene, ground, players }) {
  scene.lights.enable().setAmbientColor(0x404040);
  for (const { x, y } of players) scene.lights.addLight(x + 40, y + 20, 70, 0xffeecc, 2);
  addTiles(scene);
  for (const tile of ground) {
    tile.setTexture('tiles').setDisplaySize(55, 52);
    if (isPhaser3) tile.setPipeline('Light2D');
    else tile.setLighting(true);
  }
}

const inWebgl = {
  lights: addLights,
  'ropes, point lights and nine-slices'({ scene, players }) {
    addTiles(scene);
    for (const { x, y } of players) {
      const points = Array.from({ length: 9 }, (_, at) => ({ x: 50 * at, y: 20 * (at % 2) }));
      scene.add.rope(x - 300, y, 'tiles', null, points);
      scene.add.pointlight(x, y - 30, 0xff8800, 90, 0.4);
      scene.add.nineslice(x, y + 30, 'tiles', null, 300, 30, 4, 4, 4, 4);
    }
  },
};

function addStencil({ scene, players }, options) {
  const circles = players.map(({ x, y }) => scene.add.circle(x, y, 45, 0xffffff));
  return scene.add.stencil(0, 0, circles, options).setDepth(-1);
}

const inWebgl4 = {
  'bitmap text that is cropped by a scissor'({ scene }) {
    addTiles(scene);
    const { RetroFont } = Phaser.GameObjects;
    scene.cache.bitmapFont.add(
      'font',
      RetroFont.Parse(scene, { image: 'tiles', width: 16, height: 16, chars: 'ab' }),
    );
    const text = scene.add.dynamicBitmapText(20, 20, 'font', `${'ab'.repeat(9)}\n`.repeat(9));
    text.setScrollFactor(0).setDepth(-1).setSize(150, 90);
  },
  "the camera's filters"({ main }) {
    main.setBackgroundColor('#234');
    main.filters.internal.addVignette(0.5, 0.5, 0.9);
    main.filters.external.addColorMatrix().colorMatrix.negative();
  },
  "the camera's vignette, over a tilemap"({ scene, main }) {
    addTilemap(scene);
    main.setBackgroundColor('#234').filters.external.addVignette(0.5, 0.5, 0.9);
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
  'a filter on the camera that moves pixels far'({ scene, main }) {
    addTilemap(scene).setCullPadding(0, 0);
    main.setBackgroundColor('#234').filters.internal.addBarrel(0.5);
  },
  'a filter on a layer that moves pixels far'({ scene }) {
    scene.add.layer(dots(scene)).enableFilters().filters.internal.addBarrel(0.5);
  },
  'a mask': (running) =>
    running.scene.add.layer(running.ground).enableFilters().filters.external.addMask(discs(running)),
};

const stripes =
  'precision mediump float; void main() { gl_FragColor = vec4(fract(gl_FragCoord.x / 9.0), 0, 0, 1); }';

const inWebgl3 = {
  'an inverted geometry mask'(running) {
    const mask = discs(running).createGeometryMask().setInvertAlpha();
    block(running.scene, 0x000080, -900, -900, 1800).setAlpha(0.7).setMask(mask);
  },
  'a bitmap mask'(running) {
    const { scene, ground } = running;
    scene.add.layer(ground.slice(0, 200)).setMask(discs(running).createBitmapMask());
  },
  "the camera's bitmap mask"({ scene, main }) {
    main.setMask(block(scene, 0xffffff, 10, 10, 200).setAlpha(0.7).setVisible(false).createBitmapMask());
  },
  "the camera's post effects"({ scene, main }) {
    addTilemap(scene).setCullPadding(0, 0);
    main.setBackgroundColor('#234').postFX.addBarrel(0.5);
    main.postFX.addColorMatrix().negative();
  },
  'a post effect on a layer that moves pixels far': ({ scene }) =>
    scene.add.layer(dots(scene)).postFX.addBarrel(0.5),
  'post effects that draw beyond their sprites'({ scene, players }) {
    for (const { x, y } of players)
      block(scene, 0xff0000, x + 50, y, 6).postFX.addShadow(0, 0, 0.2, 1, 0x00ff00);
  },
  'pre effects that draw beyond their sprites'({ scene, players }) {
    for (const { x, y } of players)
      for (const by of [-70, -35, 35, 70]) {
        const { preFX } = block(scene, 0xff0000, x + by, y + by / 3, 6);
        preFX.setPadding(30);
        preFX.addShadow(0, 0, 0.2, 1, 0x00ff00);
      }
  },
  'a shader, and things drawn after it'({ scene }) {
    scene.add.shader(new Phaser.Display.BaseShader('stripes', stripes), 0, 0, 900, 300);
    block(scene, 0x00ff00, -900, -900, 1800).setAlpha(0.3);
  },
  'a plane in perspective'({ scene, players }) {
    addTiles(scene);
    for (const { x, y } of players) scene.add.plane(x, y, 'tiles').setScale(5).rotateY = 40;
  },
};

const onRenderer = {
  WebGL: { ...everywhere, ...inWebgl, ...(isPhaser3 ? { ...withGeometryMasks, ...inWebgl3 } : inWebgl4) },
  Canvas: { ...everywhere, ...withGeometryMasks },
};

/** A 2D context always smooths slanted edges, and not quite alike under a clip. All other pixels must be exact. */
async function expectViewsToMatchSmoothed({ game, split, shoot }) {
  const image = shoot();
  const { frame } = split;
  let compared = 0;
  for (const view of frame.views) {
    const where = pixelsOf(frame, view, image);
    const truth = truthOf(game, frame, view);
    const isFlat = (x, y) =>
      [-1, 1].every((by) => String(colorAt(truth, x + by, y + by)) === String(colorAt(truth, x, y)));
    compared += await expectSame(image, truth, where, 64);
    await expectSame(image, truth, (x, y) => where(x, y) && isFlat(x, y));
  }
  expect(compared / (image.width * image.height)).toBeGreaterThan(0.7);
  return frame;
}

const physics = { arcade: {}, matter: { debug: true } };

// The camera's own mask also cuts the colour that backs an inset.
const offScreen = Object.keys({ ...withGeometryMasks, ...inWebgl3 }).filter(
  (name) => !/camera's.* mask/.test(name),
);

test.runIf(isPhaser3).for(offScreen)(
  'a translucent inset is mixed in as one picture, with %s',
  async (name) => {
    const insets = [{ follow: { x: 270, y: 110 }, size: 0.6, opacity: 0.6, cornerRadius: 9 }];
    const running = await setUp({ insets, transition: 0 }, renderers[0][1]);
    const { game, split, players, shoot } = running;
    onRenderer.WebGL[name](running);
    split.configure({ players: [players[1]] });
    shoot();
    const image = shoot();
    const { frame } = split;
    const [under, over] = frame.views.map((view) => truthOf(game, frame, view));
    const mixed = under.data.map((value, at) => value + 0.6 * (over.data[at] - value));
    await expectSame(image, new ImageData(mixed, image.width), pixelsOf(frame, frame.views[1], image), 3);
  },
);

describe.for(renderers)('on %s, each view equals the full-screen render', ([renderer, config]) => {
  const features = onRenderer[renderer];
  const masked = Object.keys(features).find((name) => /stencil|geometry mask/.test(name));
  test.for([
    ...Object.keys(features).map((name) => [name, name, {}]),
    ['antialiasing', 'a tilemap', { antialiasGL: true }],
    ['pixel art', 'a tilemap', { pixelArt: true }],
    ['a clear canvas', masked, { transparent: true }],
  ])('with %s', async ([, name, more]) => {
    const running = await setUp(
      { transition: 0 },
      { ...config, ...more },
      name.includes('bodies') ? physics : undefined,
    );
    const plain = running.shoot();
    features[name](running);
    const changes = comparePixels(running.shoot(1 / 60), plain).different;
    expect(changes > 0, 'whether it shows').toBe(!name.includes('startFollow'));
    const isSmoothed = renderer === 'Canvas' && /turned|outlines|mask/.test(name);
    const expectMatch = isSmoothed ? expectViewsToMatchSmoothed : expectViewsToMatch;
    await expectMatch(running);
    running.split.configure({ layout: 'grid', insets: [{ follow: running.players[0], size: 0.4 }] });
    expect((await expectMatch(running)).views).toHaveLength(4);
  });
});
