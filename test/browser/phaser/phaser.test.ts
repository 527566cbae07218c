import { PhaserSplitScreen, SplitScreenPlugin } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { tiles } from '../conformance/suite/world.js';
import { isRed, shownAt } from '../support/colors.js';
import { comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { addTilemap, block, setUp } from './level.js';
import { createGame } from './support.js';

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
  scene.cameras.main.on('postrender', (camera) =>
    seen.push([camera.renderList.length, layer.cull(camera).length, gl.getParameter(gl.SCISSOR_BOX)[2]]),
  );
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

test('the children of containers are culled, and so are whole containers', async () => {
  const { scene, ground, split, shoot } = await setUp();
  const far = scene.add.container(9000, 0, [block(scene, 0xff0000, 0, 0, 9), scene.add.circle(0, 0, 9)]);
  const level = scene.add.container(0, 0, [...ground, far]);
  const drawn = [];
  scene.cameras.main.on('postrender', ({ renderList }) =>
    drawn.push([renderList.length < 30, renderList.includes(far)]),
  );
  shoot();
  expect(drawn).toEqual(split.frame.views.map(() => [true, false]));
  expect(level.list).toEqual([...ground, far]);
});

test('a lone view that shows nearly everything stops culling, for a while', async () => {
  const { main, ground, players, split, shoot } = await setUp({ transition: 0 });
  const drawn = () => (shoot(), main.renderList.length);
  split.configure({ players: [{ x: 0, y: 0 }], zoom: 0.1 });
  shoot();
  split.configure({ zoom: 1 });
  expect(drawn()).toBe(ground.length + players.length);
  for (let frame = 0; frame < 60; frame++) shoot();
  expect(drawn()).toBeLessThan(50);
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
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.9);
  main.shake(1000, 0.3);
  const shaken = shoot(0.1);
  random.mockRestore();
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

test.for(['in a container', 'with a Matter body'])(
  'a player %s that is destroyed stands still',
  async (kind) => {
    const { scene, players, split, shoot } = await setUp({}, { physics: { default: 'matter' } });
    if (kind === 'in a container') scene.add.container(900, 0, [players[0]]);
    else scene.matter.add.gameObject(players[0], { isStatic: true });
    shoot();
    const before = { ...split.frame.viewOf(players[0]).camera };
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    players[0].destroy();
    shoot(0.1);
    expect(split.frame.viewOf(players[0]).camera).toEqual(before);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('player 1'));
  },
);

test('it carries on while the context is lost, and after it is restored', async () => {
  const insets = [{ follow: { x: 0, y: 0 }, opacity: 0.5, cornerRadius: 9 }];
  const { scene, shoot } = await setUp({ insets, divider: { width: 3 } }, { title: 'not shared' });
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { renderer } = scene;
  const context = renderer.gl.getExtension('WEBGL_lose_context');
  const after = (name) => new Promise((resolve) => renderer.once(name, () => setTimeout(resolve)));
  const before = shoot();
  context.loseContext();
  // The first of these frames comes before Phaser has heard.
  shoot();
  await after('losewebgl');
  expect(countPixels(shoot(), (_red, _green, _blue, alpha) => alpha > 0)).toBe(0);
  context.restoreContext();
  await after('restorewebgl');
  expect(comparePixels(shoot(), before).different).toBe(0);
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
