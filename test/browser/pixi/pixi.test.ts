import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { channelsOf, expectViewsToMatch, ring, tiles } from '../conformance/suite/world.js';
import { colorAt, comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { aimPlainly, createApp } from './support.js';

const block = (tint, x, y, width, height = width, more = {}) =>
  new PIXI.Sprite({ texture: PIXI.Texture.WHITE, tint, x, y, width, height, ...more });
const isRed = (red, green, blue) => red === 255 && green + blue === 0;
const shownAt = (image, { x, y }) => colorAt(image, x, y).slice(0, 3);

function stripes() {
  const context = new OffscreenCanvas(16, 16).getContext('2d');
  context.fillStyle = '#39f';
  context.fillRect(0, 0, 9, 12);
  return PIXI.Texture.from(context.canvas);
}

async function setUp(options = {}, appOptions = {}) {
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const app = await createApp({ width: 240, height: 160, background: '#234', ...appOptions });
  document.body.append(app.canvas);
  onTestFinished(() => {
    const said = complaints.flatMap((spy) => spy.mock.calls);
    app.destroy(true, { children: true });
    vi.restoreAllMocks();
    expect(said).toEqual([]);
  });
  const world = app.stage.addChild(new PIXI.Container());
  const ground = world.addChild(new PIXI.Container());
  for (const { color, x, y, width, height } of tiles) ground.addChild(block(color, x, y, width, height));
  const players = ring({ dimensions: 2 }, 3).map(({ x, y }) => world.addChild(block('#fff', x, y, 4)));
  const split = new PixiSplitScreen(app, world, { players, divider: { width: 0 }, ...options });
  const shoot = (seconds = 0) => (split.render(seconds), readPixels(app.canvas));
  const uncull = (container) => ((container.culled = false), container.children.forEach(uncull));
  const game = {
    canvas: app.canvas,
    fullScreen(frame, view) {
      aimPlainly(world, frame, view);
      game.beforeView?.(view);
      uncull(world);
      app.renderer.render(app.stage);
    },
  };
  const click = (position) => userEvent.click(app.canvas, { position });
  return { app, world, ground, players, split, shoot, game, click };
}

const circles = (players) =>
  players.reduce((graphics, { x, y }) => graphics.circle(x, y, 45).fill('#fff'), new PIXI.Graphics());

const features = {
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
  'a cached texture of cullable things'({ ground }) {
    for (const tile of ground.children) tile.cullable = true;
    ground.cacheAsTexture(true);
  },
};

describe.for([
  // First, since PixiJS caches bind groups for all renderers, and the WebGL ones here take fewer textures.
  ['WebGPU', { preference: 'webgpu' }, ['an inverse mask', 'a blur', 'parallax from beforeView']],
  ['WebGL', {}, Object.keys(features)],
  ['WebGL with antialiasing', { antialias: true, resolution: 1.5 }, ['a stencil mask', 'a blur']],
  ['WebGL with a back buffer', { useBackBuffer: true }, ['an inverse mask', 'a blur']],
  ['a clear canvas', { backgroundAlpha: 0, background: '#000' }, ['a stencil mask']],
])('on %s, each view equals the full-screen render', ([, appOptions, names]) => {
  test.for(names)('with %s', async (name) => {
    const running = await setUp({ transition: 0 }, appOptions);
    expect(running.app.renderer.name).toBe(appOptions.preference ?? 'webgl');
    features[name](running);
    await expectViewsToMatch(running);
    running.split.configure({ layout: 'grid', insets: [{ follow: running.players[0], size: 0.4 }] });
    expect((await expectViewsToMatch(running)).views).toHaveLength(4);
  });
});

test('what is cullable is drawn only in the views that show it', async () => {
  const { split, shoot, world, players } = await setUp();
  const render = vi.fn();
  const cullArea = new PIXI.Rectangle(-2, -2, 4, 4);
  const probe = world.addChild(new PIXI.RenderContainer({ render, cullable: true, cullArea }));
  const drawsAt = ({ x, y }) => (
    probe.position.set(x, y),
    render.mockClear(),
    shoot(),
    render.mock.calls.length
  );
  expect(drawsAt(players[1])).toBe(1);
  // In the corner of a view's box, which is not in its polygon.
  const [view] = split.frame.views;
  const { x, y, width, height } = view.box;
  const corners = [x + 3, x + width - 3].flatMap((x) => [y + 3, y + height - 3].map((y) => ({ x, y })));
  expect(drawsAt(view.screenToWorld(corners.find((corner) => !view.contains(corner))))).toBe(0);
  split.configure({ cull: false });
  expect(drawsAt(players[1])).toBe(3);
});

test('the HUD is drawn once, over the dividers, and takes clicks before the world', async () => {
  const { app, ground, shoot, click } = await setUp({ divider: { width: 8 }, layout: 'vertical' });
  const render = vi.fn();
  const button = app.stage.addChild(block('#f00', 60, 20, 120, 30, { eventMode: 'static' }));
  app.stage.addChild(new PIXI.RenderContainer({ render }));
  const [onButton, onGround] = [vi.fn(), vi.fn()];
  button.on('pointertap', onButton);
  Object.assign(ground, { eventMode: 'static', hitArea: { contains: () => true } }).on(
    'pointertap',
    onGround,
  );
  expect(countPixels(shoot(), isRed)).toBe(120 * 30);
  expect(render).toHaveBeenCalledOnce();
  await click({ x: 170, y: 30 });
  await click({ x: 170, y: 100 });
  expect([onButton, onGround].map((spy) => spy.mock.calls.length)).toEqual([1, 1]);
});

test('a thing for one player shows, and takes clicks, only in their view', async () => {
  const { world, players, split, shoot, click } = await setUp({ layout: 'vertical' });
  for (const player of players) player.position.set(0, 0);
  const group = world.addChild(new PIXI.Container({ isRenderGroup: true, x: 10 }));
  const secret = group.addChild(block('#f00', -20, 10, 20, 20, { eventMode: 'static' }));
  const onTap = vi.fn();
  secret.on('pointertap', onTap);
  split.showOnlyTo(secret, players[1]);
  const image = shoot();
  const places = split.frame.views.map((view) => view.worldToScreen({ x: 0, y: 20 }));
  expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([false, true, false]);
  const taps = [];
  for (const place of places) taps.push((await click(place), onTap.mock.calls.length));
  expect(taps).toEqual([0, 1, 1]);
  split.showOnlyTo(secret, undefined);
  expect(countPixels(shoot(), isRed)).toBe(3 * 400);
});

test('a drag stays with the view that it began in', async () => {
  const { app, world, players, split, shoot } = await setUp();
  let place;
  players[0].eventMode = 'static';
  players[0].on('globalpointermove', (event) => event.buttons && (place = world.toLocal(event.global)));
  shoot();
  const [from, to] = players.map((player) => split.frame.viewOf(player).worldToScreen(player));
  await userEvent.dragAndDrop(app.canvas, app.canvas, { sourcePosition: from, targetPosition: to });
  const shown = split.frame.viewOf(players[0]).worldToScreen(place);
  expect(Math.hypot(shown.x - to.x, shown.y - to.y)).toBeLessThan(2);
  shoot();
  expect(world.x).toBeCloseTo(split.frame.viewOf(players[1]).transform.e);
});

test('onRender runs once a frame, however many views there are', async () => {
  const { app, players, shoot } = await setUp({ divider: { width: 2 } });
  const hud = app.stage.addChild(new PIXI.Container());
  players[0].onRender = hud.onRender = vi.fn();
  shoot();
  shoot();
  expect(hud.onRender).toHaveBeenCalledTimes(4);
});

test('each view is scissored to its box', async () => {
  const { app, world, split, shoot } = await setUp();
  const { gl } = app.renderer;
  const widths = [];
  const render = () => widths.push(gl.isEnabled(gl.SCISSOR_TEST) && gl.getParameter(gl.SCISSOR_BOX)[2]);
  world.addChild(new PIXI.RenderContainer({ render }));
  shoot();
  expect(widths).toEqual(split.frame.views.map(({ box }) => expect.closeTo(box.width + 1, -0.5)));
  expect(gl.isEnabled(gl.SCISSOR_TEST)).toBe(false);
});

test('it runs from the ticker and app.render, and dispose gives back the one-camera game', async () => {
  const { app, world, ground, players, split } = await setUp();
  split.dispose();
  for (const tile of ground.children) tile.cullable = true;
  world.setFromMatrix(new PIXI.Matrix(2, 0, 0, 2, 30, 40));
  const plain = (app.render(), readPixels(app.canvas));
  const next = new PixiSplitScreen(app, world, { players });
  const update = vi.spyOn(next, 'update');
  app.ticker.lastTime = 0;
  app.ticker.update(20);
  app.render();
  expect(update.mock.calls).toEqual([[0.02], [expect.any(Number)]]);
  expect(next.frame.views.map((view) => view.camera.zoom)).toEqual([2, 2, 2]);
  next.dispose();
  app.ticker.update(40);
  expect(update).toHaveBeenCalledTimes(2);
  expect(comparePixels(readPixels(app.canvas), plain).different).toBe(0);
});

test('a world that is taken off the stage, or destroyed, leaves the stage to draw', async () => {
  const { app, world, shoot } = await setUp();
  shoot();
  for (const end of [() => world.removeFromParent(), () => world.destroy({ children: true })]) {
    end();
    app.render();
    expect(shownAt(readPixels(app.canvas), { x: 9, y: 9 })).toEqual(channelsOf('#223344'));
  }
});

test('the stage itself can be the world', async () => {
  const running = await setUp();
  const { app, world, players } = running;
  const split = new PixiSplitScreen(app, app.stage, { players });
  const image = (split.render(0), readPixels(app.canvas));
  expect(world.x).toBe(0);
  for (const player of players) {
    const place = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
    expect(shownAt(image, place)).toEqual([255, 255, 255]);
  }
});

test('players are found in nested containers, under a stage that is moved and scaled', async () => {
  const { app, world, players, split, shoot } = await setUp();
  Object.assign(app.stage, { x: 30, scale: 0.5 });
  world.addChild(new PIXI.Container({ x: 90, scale: 2, children: [players[0]] }));
  players[0].position.set(100, 50);
  const place = (shoot(), split.frame.viewOf(players[0]).worldToScreen({ x: 294, y: 104 }));
  expect(split.frame.viewOf(players[0]).contains(place)).toBe(true);
  expect(shownAt(shoot(), place)).toEqual([255, 255, 255]);
});

test('what is kept in frame is found in nested containers too', async () => {
  const { world, players, split, shoot } = await setUp({ transition: 0, maxZoomOut: 2 });
  const ball = block('#f00', 0, 0, 4);
  world.addChild(new PIXI.Container({ x: players[0].x + 130, y: players[0].y, children: [ball] }));
  split.configure({ players: [players[0]], keepInFrame: [ball] });
  shoot();
  expect(countPixels(shoot(1), isRed)).toBeGreaterThan(0);
});

test('a player that is destroyed stands still, with a warning', async () => {
  const { players, split, shoot } = await setUp();
  shoot();
  const before = { ...split.frame.views[1].camera };
  console.warn.mockImplementation(() => {});
  players[1].destroy();
  shoot(0.1);
  expect(split.frame.views[1].camera).toEqual(before);
  expect(console.warn).toHaveBeenLastCalledWith(expect.stringContaining('player 2'));
  console.warn.mockClear();
});

test('it carries on after the context is lost and restored', async () => {
  const running = await setUp();
  const { canvas, renderer } = running.app;
  const context = renderer.gl.getExtension('WEBGL_lose_context');
  const after = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
  running.shoot();
  context.loseContext();
  await after('webglcontextlost');
  context.restoreContext();
  await after('webglcontextrestored');
  await expectViewsToMatch(running);
});

test('a listener may end the level in the middle of a frame', async () => {
  const { app, world, players, split, shoot } = await setUp({ transition: 0 });
  shoot();
  split.on('merge', () => world.destroy({ children: true }));
  for (const player of players) player.position.set(0, 0);
  expect(shownAt(shoot(0.1), { x: 9, y: 9 })).toEqual(channelsOf('#223344'));
  expect(app.render).toBe(PIXI.Application.prototype.render);
});

test('mistakes are named', async () => {
  const { app, world, split, players } = await setUp();
  expect(() => new PixiSplitScreen(new PIXI.Application(), world)).toThrow(/after `await app.init\(\)`/);
  expect(() => new PixiSplitScreen(app, { players })).toThrow(/world must be a Container/);
  expect(() => split.configure({ cull: 1 })).toThrow(/cull must be a boolean/);
  expect(() => split.showOnlyTo(undefined, players)).toThrow(/thing must be a Container/);
  expect(() => split.showOnlyTo(world, 1)).toThrow(/players\[0\] must be an object/);
});
