import { PhaserSplitScreen, SplitScreenPlugin } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectViewsToMatch } from '../conformance/suite/world.js';
import { isRed } from '../support/colors.js';
import { comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { setUp } from './level.js';
import { block, createGame, isPhaser3, renderers } from './support.js';

test.for(['in a container', 'with a Matter body'])(
  'a player %s that is destroyed stands still',
  async (kind) => {
    const { scene, players, split, shoot } = await setUp({}, {}, { matter: {} });
    if (kind === 'in a container') scene.add.container(900, 0, [players[0]]);
    else scene.matter.add.gameObject(players[0], { isStatic: true });
    shoot();
    const before = { ...split.frame.viewOf(players[0]).camera };
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    players[0].destroy();
    shoot(0.1);
    expect(split.frame.viewOf(players[0]).camera).toEqual(before);
    expect(warn).not.toHaveBeenCalled();
  },
);

// Phaser cannot restore a context before 3.80.
test.runIf(Phaser.Renderer.Events.RESTORE_WEBGL)(
  'it carries on while the context is lost, and after it is restored',
  async () => {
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
  },
);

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

function withoutDepth() {
  const canvas = document.createElement('canvas');
  return { canvas, context: canvas.getContext('webgl', { depth: false, stencil: true }) };
}

test('a version without the features of 3.60 or 4.2 is refused', async () => {
  const { scene, main } = await setUp();
  const { config } = scene.game;
  const { stencil } = config;
  onTestFinished(() => void (config.stencil = stencil));
  if (isPhaser3) main.postFX = undefined;
  else delete config.stencil;
  expect(() => new PhaserSplitScreen(scene)).toThrow(
    isPhaser3 ? /version 3.55 or older/ : /version 4.0 or 4.1/,
  );
});

test('an engine that lacks an internal is refused', async () => {
  const { scene, main } = await setUp();
  const { matrix } = main;
  main.matrix = undefined;
  expect(() => new PhaserSplitScreen(scene)).toThrow(/needs Phaser 3.60 .* 4.2 .* lacks Camera.matrix/);
  main.matrix = matrix;
});

test('mistakes are named', async () => {
  const { split, players } = await setUp();
  expect(() => new PhaserSplitScreen(new Phaser.Scene())).toThrow(/scene that has started/);
  expect(() => split.showOnlyTo({}, players)).toThrow(/thing must be a game object/);
  expect(() => split.effectsOf({ x: 0, y: 0 })).toThrow(/one of the players/);
  for (const [config, message] of [
    [{ type: Phaser.HEADLESS }, /type must be Phaser.AUTO, WEBGL or CANVAS/],
    isPhaser3
      ? [withoutDepth(), /context's depth must be true/]
      : [{ stencil: false }, /render.stencil must be true/],
  ]) {
    const { scene, destroy } = await createGame({ width: 8, height: 8, ...config });
    expect(() => new PhaserSplitScreen(scene)).toThrow(message);
    destroy();
  }
});

test('a player that is destroyed as its scene restarts or stops causes no warning', async () => {
  const warn = vi.spyOn(console, 'warn');
  onTestFinished(() => warn.mockRestore());
  let players;
  const { game, scene, step, destroy } = await createGame(
    { type: Phaser.CANVAS, width: 240, height: 160 },
    (scene) => {
      players = [0, 900].map((x) => block(scene, 0xff0000, x, 0, 10));
      void new PhaserSplitScreen(scene, { players, insets: [{ follow: players[1] }] });
    },
  );
  onTestFinished(destroy);
  for (const end of ['restart', 'stop']) {
    scene.events.once('update', () => (players[1].destroy(), scene.scene[end]()));
    step(0.02);
    step(0.02);
    expect(countPixels(readPixels(game.canvas), isRed) >= 200).toBe(end === 'restart');
  }
  expect(warn).not.toHaveBeenCalled();
});

describe.for(renderers)('on %s, a paused scene', ([, renderer]) => {
  test.for([
    ['a layout', ({ split }) => split.configure({ layout: 'vertical' })],
    ['a player who leaves', ({ split, players }) => split.removePlayer(players[0])],
    ['a player who joins', ({ split }) => split.addPlayer({ x: 0, y: -400 })],
    ["the camera's zoom", ({ main }) => main.setZoom(0.5)],
    ["the camera's bounds", ({ main }) => main.setBounds(-310, -310, 620, 620)],
    ["the camera's viewport", ({ main }) => main.setSize(200, 100)],
  ])('shows %s at once', async ([, change]) => {
    const running = await setUp({}, renderer);
    const { scene, step, shoot } = running;
    const before = shoot();
    scene.scene.pause();
    shoot(0.02);
    change(running);
    const paused = shoot(0.02);
    expect(comparePixels(paused, before).different).toBeGreaterThan(1000);
    scene.scene.resume();
    for (let count = 0; count < 5; count++) step(2);
    expect(comparePixels(shoot(), paused, { tolerance: 32 }).different).toBeLessThan(400);
  });

  test.for(['pause', 'sleep'])('follows a resize during %s', async (verb) => {
    const running = await setUp({}, renderer);
    const { scene, split, shoot } = running;
    onTestFinished(() => scene.scale.resize(240, 160));
    shoot();
    scene.scene[verb]();
    shoot(0.02);
    scene.scale.resize(180, 200);
    if (verb === 'sleep') scene.scene.wake();
    await expectViewsToMatch(running);
    expect([split.frame.width, split.frame.height]).toEqual([180, 200]);
  });
});
