import { PhaserSplitScreen, SplitScreenPlugin } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { expectViewsToMatch, ring, tiles } from '../conformance/suite/world.js';
import { colorAt, comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { createGame, drawPlainly } from './support.js';

const block = (scene, tint, x, y, width, height = width) =>
  scene.add.image(x, y, '__WHITE').setOrigin(0).setDisplaySize(width, height).setTint(tint);
const isRed = (red, green, blue) => red === 255 && green + blue === 0;
const shownAt = (image, { x, y }) => colorAt(image, x, y).slice(0, 3);

async function setUp(options = {}, config = {}) {
  const { game, scene, step, destroy } = await createGame({
    width: 240,
    height: 160,
    backgroundColor: '#234',
    ...config,
  });
  onTestFinished(destroy);
  const ground = tiles.map(({ color, x, y, width, height }) =>
    block(scene, parseInt(color.slice(1), 16), x, y, width, height),
  );
  const players = ring({ dimensions: 2 }, 3).map(({ x, y }) => block(scene, 0xffffff, x, y, 4));
  const split = new PhaserSplitScreen(scene, { players, divider: { width: 0 }, ...options });
  const shoot = (seconds = 0) => (step(seconds), readPixels(game.canvas));
  const fullScreen = (frame, view) => drawPlainly(scene, frame, view);
  const click = (position) => userEvent.click(game.canvas, { position });
  const { main } = scene.cameras;
  return { scene, main, ground, players, split, shoot, click, game: { canvas: game.canvas, fullScreen } };
}

function addTilemap(scene) {
  const texture = scene.textures.createCanvas('tiles', 32, 16);
  for (const [index, color] of ['#e33', '#39f'].entries()) {
    texture.context.fillStyle = color;
    texture.context.fillRect(16 * index + 2, 2, 9, 11);
  }
  texture.refresh();
  const data = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, column) => ((row * column) % 3) - 1),
  );
  const map = scene.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
  return map.createLayer(0, map.addTilesetImage('tiles'), -480, -480);
}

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

test('a scene beneath shows through every view, insets too', async () => {
  const insets = [{ follow: { x: 0, y: 0 }, size: 0.5, cornerRadius: 9 }];
  const { scene, ground, players, shoot } = await setUp({ insets });
  for (const thing of [...ground, ...players]) thing.setVisible(false);
  scene.scene.add('sky', {}, true).cameras.main.setBackgroundColor('#f00');
  scene.scene.bringToTop();
  expect(countPixels(shoot(), isRed)).toBe(240 * 160);
});

test('no pixel is drawn by two views', async () => {
  const insets = [-50, 50].map((x) => ({ follow: { x, y: 0 }, margin: -10, cornerRadius: 9 }));
  const { scene, ground, players, shoot } = await setUp({ insets }, { backgroundColor: '#000' });
  for (const thing of [...ground, ...players]) thing.setVisible(false);
  block(scene, 0xffffff, -900, -900, 1800).setAlpha(0.5);
  expect(countPixels(shoot(), (red) => Math.abs(red - 127.5) > 1)).toBe(0);
});

test('sprites and tiles are culled to each view, which is scissored to its box', async () => {
  const { scene, split, shoot } = await setUp();
  const layer = addTilemap(scene);
  const { gl } = scene.renderer;
  const seen = [];
  const node = scene.renderer.cameraRenderNode;
  const run = node.run.bind(node);
  node.run = (context, things, camera) => {
    run(context, things, camera);
    seen.push([camera.renderList.length, layer.cull(camera).length, gl.getParameter(gl.SCISSOR_BOX)[2]]);
  };
  shoot();
  for (const [index, { box }] of split.frame.views.entries()) {
    expect(seen[index][0]).toBeLessThan(30);
    expect(seen[index][1]).toBeLessThan(0.5 * (box.width / 16 + 5) * (box.height / 16 + 5));
    expect(seen[index][2] - box.width).toBeLessThan(2);
  }
  split.configure({ cull: false });
  seen.length = 0;
  shoot();
  expect(seen[0][0]).toBeGreaterThan(tiles.length);
});

test("the main camera's flash and fade cover the whole screen once, and a player's only their view", async () => {
  const { scene, main, split, players, shoot } = await setUp({
    divider: { width: 4 },
    insets: [{ follow: { x: 0, y: 0 } }],
  });
  block(scene, 0xff0000, 10, 10, 50).setScrollFactor(0);
  const plain = shoot();
  const mixed = (to) =>
    new ImageData(
      plain.data.map((value, at) => (at % 4 === 3 ? value : (value + to) / 2)),
      240,
    );
  main.flash(200);
  expect(comparePixels(shoot(0.1), mixed(255), { tolerance: 2 }).different).toBe(0);
  main.resetFX().fadeOut(200);
  expect(comparePixels(shoot(0.1), mixed(0), { tolerance: 2 }).different).toBe(0);
  main.resetFX();
  split.effectsOf(players[0]).fadeOut(100, 255, 0, 0);
  const image = shoot(0.2);
  const beside = (player) => split.frame.viewOf(player).worldToScreen(player);
  expect(players.map((player) => isRed(...shownAt(image, beside(player))))).toEqual([true, false, false]);
});

test('a shake leaves no hole where things were culled', async () => {
  const { main, split, shoot } = await setUp();
  main.shake(1000, 0.3);
  const shaken = shoot(0.1);
  split.configure({ cull: false });
  main.shakeEffect.update = () => {};
  expect(comparePixels(shoot(), shaken).different).toBe(0);
  main.resetFX();
  expect(comparePixels(shoot(), shaken).different).toBeGreaterThan(1000);
});

test('the HUD is drawn once, over the dividers, at its own size, and takes clicks before the world', async () => {
  const { scene, shoot, click } = await setUp({ divider: { width: 8 }, layout: 'vertical', zoom: 0.5 });
  const [onButton, onGround] = [vi.fn(), vi.fn()];
  block(scene, 0x00ff00, -900, -900, 1800).setInteractive().on('pointerdown', onGround);
  const button = block(scene, 0xff0000, 0, 0, 120, 30)
    .setScrollFactor(0)
    .setInteractive()
    .on('pointerdown', onButton);
  scene.add.container(60, 20, [button]).setScrollFactor(0);
  const draws = vi.spyOn(button, 'renderWebGLStep');
  expect(countPixels(shoot(), isRed)).toBe(120 * 30);
  expect(draws).toHaveBeenCalledOnce();
  for (const y of [22, 53, 100]) await click({ x: 175, y });
  expect([onButton, onGround].map((spy) => spy.mock.calls.length)).toEqual([1, 2]);
});

test('a thing for one player shows, and takes clicks, only in their view', async () => {
  const { scene, players, split, shoot, click } = await setUp({ layout: 'vertical' });
  for (const player of players) player.setPosition(0, 0);
  const [onSecret, onFloor] = [vi.fn(), vi.fn()];
  const secret = block(scene, 0xff0000, -10, 10, 20).setDepth(1).setInteractive().on('pointerdown', onSecret);
  block(scene, 0x00ff00, -20, 0, 40).setInteractive().on('pointerdown', onFloor);
  split.showOnlyTo(secret, players[1]);
  const image = shoot();
  const places = split.frame.views.map((view) => view.worldToScreen({ x: 0, y: 20 }));
  expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([false, true, false]);
  const counts = [];
  for (const place of places)
    counts.push((await click(place), [onSecret, onFloor].map((spy) => spy.mock.calls.length)));
  expect(counts.join(' ')).toBe('0,1 1,1 1,2');
  split.showOnlyTo(secret, undefined);
  expect(countPixels(shoot(), isRed)).toBe(3 * 400);
});

test('a fixed thing for one player covers only their view, and beforeView can show a thing in one', async () => {
  const { scene, players, split, shoot } = await setUp({ layout: 'vertical' });
  const blindfold = block(scene, 0xff0000, 0, 0, 240, 160).setScrollFactor(0);
  split.showOnlyTo(blindfold, [players[0]]);
  expect(countPixels(shoot(), isRed)).toBe(80 * 160);
  blindfold.destroy();
  const fog = block(scene, 0xff0000, -900, -900, 1800).setVisible(false);
  split.configure({ beforeView: (view) => fog.setVisible(view.players.includes(players[2])) });
  expect(countPixels(shoot(), isRed)).toBe(80 * 160);
});

test('a drag stays with the view that it began in', async () => {
  const { scene, players, split, shoot, game } = await setUp();
  const thing = block(scene, 0xff0000, players[0].x - 10, players[0].y - 10, 20).setInteractive({
    draggable: true,
  });
  thing.on('drag', (_pointer, x, y) => thing.setPosition(x, y));
  shoot();
  const [from, to] = players.map((player) => split.frame.viewOf(player).worldToScreen(player));
  await userEvent.dragAndDrop(game.canvas, game.canvas, { sourcePosition: from, targetPosition: to });
  const shown = split.frame.viewOf(players[0]).worldToScreen({ x: thing.x + 10, y: thing.y + 10 });
  expect(Math.hypot(shown.x - to.x, shown.y - to.y)).toBeLessThan(2);
  shoot();
  expect(scene.cameras.main.worldView.contains(players[1].x, players[1].y)).toBe(true);
});

test("it splits the main camera's viewport at its zoom, and other cameras draw as before", async () => {
  const { scene, main, players, split, shoot } = await setUp();
  main.setViewport(40, 20, 200, 120).setZoom(2);
  scene.cameras.add(0, 0, 30, 30).setBackgroundColor('#f00').setScroll(9000, 0);
  shoot();
  const image = shoot(9);
  expect([split.width, split.height, split.frame.views[0].camera.zoom]).toEqual([200, 120, 2]);
  for (const player of players) {
    const { x, y } = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
    expect(shownAt(image, { x: x + 40, y: y + 20 })).toEqual([255, 255, 255]);
  }
  expect(countPixels(image, isRed)).toBe(900);
  expect(shownAt(image, { x: 39, y: 100 })).toEqual([0x22, 0x33, 0x44]);
});

test("the main camera's bounds hold in every view", async () => {
  const { main, split, shoot } = await setUp();
  main.setBounds(-310, -310, 620, 620);
  shoot();
  for (const { worldBounds } of split.frame.views) {
    const { x, y, width, height } = worldBounds;
    expect(Math.max(-x, -y, x + width, y + height)).toBeLessThan(310.01);
  }
});

test('a followed player in pixel art holds still, on a screen of odd size', async () => {
  const config = { width: 241, height: 161, pixelArt: true };
  const { players, ground, split, shoot } = await setUp(
    { zoom: 2, pixelPerfect: true, layout: 'vertical' },
    config,
  );
  for (const thing of ground) thing.destroy();
  for (const player of players) player.setPosition(Math.round(player.x), Math.round(player.y));
  const first = shoot();
  const { x, y } = split.frame.views[1].worldToScreen(players[1]);
  expect([-1, 0].map((by) => shownAt(first, { x: x + by, y: y + by })[0])).toEqual([0x22, 255]);
  for (let step = 0; step < 10; step++) {
    for (const player of players) player.x += 3;
    expect(comparePixels(shoot(1 / 60), first).different).toBe(0);
  }
});

test('a player in a container is followed where it is in the world', async () => {
  const { scene, players, split, shoot } = await setUp();
  scene.add.container(90, 0, [players[0].setPosition(100, 50)]).setScale(2);
  const image = shoot();
  expect(shownAt(image, split.frame.viewOf(players[0]).worldToScreen({ x: 294, y: 104 }))).toEqual([
    255, 255, 255,
  ]);
});

test('as a scene plugin it pauses, restarts and stops with its scene, and leaves nothing', async () => {
  const splits = [];
  const plugins = { scene: [{ key: 'couchcam', plugin: SplitScreenPlugin, mapping: 'splitScreen' }] };
  const { game, scene, step, destroy } = await createGame({ width: 240, height: 160, plugins }, (scene) => {
    const players = [0, 900].map((x) => block(scene, 0xff0000, x, 0, 10));
    splits.push(scene.splitScreen.start({ players }));
  });
  onTestFinished(destroy);
  const listeners = () => ['update', 'prerender', 'shutdown'].map((name) => scene.events.listenerCount(name));
  const before = listeners();
  const update = vi.spyOn(splits[0], 'update');
  step(0.02);
  scene.scene.pause();
  step(0.02);
  expect(update.mock.calls).toEqual([[0.02], [0]]);
  for (let count = 0; count < 3; count++) {
    scene.scene.restart();
    step();
    expect(countPixels(readPixels(game.canvas), isRed)).toBe(200);
  }
  expect([splits.length, update.mock.calls.length, listeners()]).toEqual([4, 2, before]);
  scene.scene.stop();
  step();
  expect(scene.cameras.render).toBe(Phaser.Cameras.Scene2D.CameraManager.prototype.render);
  expect(scene.input.hitTestPointer).toBe(Phaser.Input.InputPlugin.prototype.hitTestPointer);
});

test('mistakes are named', async () => {
  const { split, players } = await setUp();
  expect(() => new PhaserSplitScreen(new Phaser.Scene())).toThrow(/scene that has started/);
  expect(() => split.showOnlyTo({}, players)).toThrow(/thing must be a game object/);
  expect(() => split.effectsOf({ x: 0, y: 0 })).toThrow(/one of the players/);
  for (const [config, message] of [
    [{ type: Phaser.CANVAS }, /WebGL renderer/],
    [{ stencil: false }, /render.stencil must be true/],
  ]) {
    const { scene, destroy } = await createGame(config);
    expect(() => new PhaserSplitScreen(scene)).toThrow(message);
    destroy();
  }
});
