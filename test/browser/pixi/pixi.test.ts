import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { channelsOf, expectSame, expectViewsToMatch, ring, truthOf } from '../conformance/suite/world.js';
import { comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { isRed, shownAt } from '../support/colors.js';
import { shadedMesh } from './features.js';
import { block, sendPointer, setUp, smallApp, watchConsole } from './level.js';

test('what is cullable is drawn only in the views that show it', async () => {
  const { split, shoot, world, ground, players } = await setUp();
  for (const tile of ground.children) tile.cullable = true;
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

test('a few cullable things do not make PixiJS rebuild a large world for each view', async () => {
  const { world, players, shoot } = await setUp();
  for (const player of players) player.cullable = true;
  shoot();
  const builds = vi.spyOn(world.renderGroup.instructionSet, 'reset');
  shoot();
  expect(builds).not.toHaveBeenCalled();
});

test('a world with nothing cullable is seldom searched, but a thing that turns cullable is found', async () => {
  const { world, split } = await setUp();
  const far = world.addChild(block('#f00', 9000, 0, 10));
  split.configure({ players: [{ x: 0, y: 0 }], transition: 0 });
  split.render(0);
  far.cullable = true;
  split.render(0);
  expect(far.culled).toBe(false);
  for (let frame = 0; frame < 60; frame++) split.render(0);
  expect(far.culled).toBe(true);
});

test('a culled thing shows when it moves to the HUD', async () => {
  const { app, world, shoot } = await setUp();
  const key = world.addChild(block('#f00', 9000, 0, 10, 10, { cullable: true }));
  shoot();
  expect(key.culled).toBe(true);
  app.stage.addChild(key).position.set(20, 20);
  expect(countPixels(shoot(), isRed)).toBe(100);
});

test('particles are uploaded once a frame', async () => {
  const { app, world, players, shoot } = await setUp({ layout: 'vertical' });
  for (const player of players) player.position.set(0, 0);
  const particle = new PIXI.Particle({
    texture: PIXI.Texture.WHITE,
    tint: '#f00',
    x: 900,
    scaleX: 9,
    scaleY: 9,
  });
  const particles = world.addChild(new PIXI.ParticleContainer());
  particles.addParticle(particle);
  shoot();
  const upload = vi.spyOn(app.renderer.renderPipes.particle.getBuffers(particles), 'update');
  particle.x = 10;
  expect(countPixels(shoot(), isRed)).toBe(3 * 81);
  expect(upload).toHaveBeenCalledOnce();
});

test.runIf('DOMContainer' in PIXI)('elements of the page in the HUD keep the focus', async () => {
  const accessibilityOptions = { enabledByDefault: true, deactivateOnMouseMove: false };
  const { app, shoot } = await setUp({ divider: { width: 2 } }, { accessibilityOptions });
  const element = document.createElement('input');
  app.stage.addChild(new PIXI.DOMContainer({ element }));
  app.stage.addChild(
    block('#f00', 0, 50, 20, 20, { accessible: true, accessibleTitle: 'Pause', eventMode: 'static' }),
  );
  shoot();
  for (const each of [element, document.querySelector('[title=Pause]')]) {
    each.focus();
    shoot();
    expect(document.activeElement).toBe(each);
  }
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

test.for('RenderLayer' in PIXI ? [false, true] : [false])(
  'a thing for one player shows, and takes clicks, only in their view (in a layer: %s)',
  async (isLayered) => {
    const { app, world, players, split, shoot, click } = await setUp({ layout: 'vertical' });
    for (const player of players) player.position.set(0, 0);
    const group = world.addChild(new PIXI.Container({ isRenderGroup: !isLayered, x: 10 }));
    const secret = group.addChild(block('#f00', -20, 10, 20, 20, { eventMode: 'static' }));
    if (isLayered) app.stage.addChild(new PIXI.RenderLayer()).attach(secret);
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
  },
);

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

test.for(['a render group', 'a plain container'])(
  'a dynamic thing that is held still across a divider stays in its view, in a world that is %s',
  async (kind) => {
    const { app, world, players, split, shoot } = await setUp();
    if (kind === 'a plain container') world.blendMode = 'add';
    const thing = world.addChild(
      block('#f00', players[0].x, players[0].y, 20, 20, { eventMode: 'dynamic', anchor: 0.5 }),
    );
    const onMove = vi.fn((event) => thing.position.copyFrom(event.getLocalPosition(world)));
    thing.on('pointerdown', () => thing.on('globalpointermove', onMove));
    thing.on('pointerup', () => thing.off('globalpointermove', onMove));
    shoot();
    const [from, to] = players.map((player) => split.frame.viewOf(player).worldToScreen(player));
    const held = split.frame.viewOf(players[0]).screenToWorld(to);
    const distanceFrom = ({ x, y }) => Math.hypot(x - held.x, y - held.y);
    sendPointer(app, 'pointerdown', from);
    sendPointer(app, 'pointermove', to);
    // PixiJS repeats the move by itself.
    await vi.waitUntil(() => onMove.mock.calls.length > 1, 20_000);
    expect(distanceFrom(thing)).toBeLessThan(2);
    sendPointer(app, 'wheel', to);
    shoot();
    expect(distanceFrom(world.toLocal(to))).toBeLessThan(2);
    sendPointer(app, 'pointerup', to);
    shoot();
    expect(distanceFrom(world.toLocal(to))).toBeGreaterThan(100);
  },
);

const secrets = {
  'is cached as a texture': (secret) => secret.cacheAsTexture(true),
  'is in a cached texture': (secret) => secret.parent.cacheAsTexture(true),
  'has a filter that makes it opaque'(secret) {
    const filter = new PIXI.ColorMatrixFilter();
    filter.matrix = [0, 0, 0, 0, 1, ...Array(14).fill(0), 1];
    secret.filters = [filter];
  },
};
test.for(Object.keys(secrets))('a thing for one player shows only in their view, if it %s', async (name) => {
  const { world, players, split, shoot } = await setUp({ layout: 'vertical' });
  for (const player of players) player.position.set(0, 0);
  const children = [block('#f00', -10, 10, 20)];
  const secret = world.addChild(new PIXI.Container()).addChild(new PIXI.Container({ children }));
  secrets[name](secret);
  split.showOnlyTo(secret, players[1]);
  for (const image of [shoot(), shoot()]) {
    const places = split.frame.views.map((view) => view.worldToScreen({ x: 0, y: 20 }));
    expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([false, true, false]);
  }
  split.showOnlyTo(secret, undefined);
  expect(countPixels(shoot(), isRed)).toBe(3 * 400);
});

test('the world is a render group only while nothing in it needs otherwise', async () => {
  const { world, players, split, shoot } = await setUp();
  const render = vi.fn();
  const isGrouped = () => (shoot(), world.isRenderGroup);
  expect(isGrouped()).toBe(true);
  const custom = world.addChild(new PIXI.RenderContainer({ render }));
  split.showOnlyTo(custom, players[1]);
  expect(isGrouped()).toBe(false);
  expect(render).toHaveBeenCalledOnce();
  custom.destroy();
  expect(isGrouped()).toBe(true);
});

test('a faded and tinted world looks the same as it becomes a render group, and as it ceases to be one', async () => {
  const { world, players, split, shoot, game } = await setUp();
  Object.assign(world, { alpha: 0.5, tint: '#f88' });
  split.configure({ players: [players[0]] });
  const frame = split.update(0);
  const plain = truthOf(game, frame, frame.views[0]);
  await expectSame(shoot(), plain);
  world.addChild(new PIXI.RenderContainer(() => {}));
  await expectSame(shoot(), plain);
  world.children.at(-1).destroy();
  shoot();
  split.dispose();
  await expectSame(truthOf(game, frame, frame.views[0]), plain);
});

test('a cullable chunk is measured anew when something in it moves, grows or joins', async () => {
  const { world, players, shoot } = await setUp();
  const chunk = world.addChild(new PIXI.Container({ cullable: true, x: players[0].x + 9, y: players[0].y }));
  const thing = chunk.addChild(new PIXI.Container()).addChild(block('#f00', 9000, 0, 10));
  const changes = [
    () => {},
    () => (thing.x = 0),
    () => (thing.x = 9000),
    () => (thing.anchor.x = 900),
    () => (thing.anchor.x = 0),
    () => chunk.addChild(block('#f00', 0, 0, 10)),
  ];
  const results = changes.map((change) => (change(), [countPixels(shoot(), isRed) > 0, !chunk.culled]));
  expect(results).toEqual(changes.map((_, index) => Array(2).fill(index % 2 === 1)));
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

test('on WebGL, slanted views and insets need no texture, and draw each pixel once', async () => {
  const insets = [-50, 50].map((x) => ({
    follow: { x, y: 0 },
    margin: -10,
    cornerRadius: 9,
    border: { width: 0 },
  }));
  const { app, world, shoot } = await setUp({ insets });
  for (const thing of world.children) thing.visible = false;
  world.addChild(block('#fff', -900, -900, 1800, 1800, { alpha: 0.5 }));
  const bind = vi.spyOn(app.renderer.gl, 'bindFramebuffer');
  // Half way from the background's 0x22 to white.
  expect(countPixels(shoot(), (red) => Math.abs(red - 144.5) > 1)).toBe(0);
  expect(bind.mock.calls.filter(([, framebuffer]) => framebuffer)).toEqual([]);
});

test('the HUD can test depth over slanted views', async () => {
  const { app, shoot } = await setUp();
  const corners = [0, 210].flatMap((x) => [0, 130].map((y) => ({ x, y })));
  const mesh = app.stage.addChild(shadedMesh(corners));
  const flat = shoot();
  mesh.state.depthTest = true;
  for (const image of [shoot(), shoot()]) await expectSame(image, flat);
});

test('a canvas with no depth buffer is split too', async () => {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: false, depth: false, stencil: true });
  await expectViewsToMatch(await setUp({}, { canvas, context }));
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

test('a world is aimed rightly under several containers that are moved and scaled', async () => {
  const { app, world, players, split, shoot } = await setUp();
  Object.assign(app.stage, { x: 30, scale: 0.5 });
  app.stage.addChild(new PIXI.Container({ y: 50, scale: 3, children: [world] }));
  const image = shoot();
  for (const player of players) {
    const place = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
    expect(shownAt(image, place)).toEqual([255, 255, 255]);
  }
});

test('lines of several colours are drawn together, after a change of resolution that leaves as many pixels', async () => {
  const running = await setUp();
  const { app, players, split, shoot } = running;
  shoot();
  app.renderer.resize(120, 80, 2);
  onTestFinished(() => app.renderer.resize(240, 160, 1));
  await expectViewsToMatch(running, 1);
  const border = { width: 2, color: '#00f' };
  split.configure({ divider: { width: 2, color: '#f00' }, insets: [{ follow: players[0], border }] });
  const image = shoot(1);
  expect(countPixels(image, isRed)).toBeGreaterThan(100);
  expect(countPixels(image, (red, green, blue) => isRed(blue, green, red))).toBeGreaterThan(100);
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
  const running = await setUp({}, { label: 'not shared' });
  const { canvas, renderer } = running.app;
  const context = renderer.gl.getExtension('WEBGL_lose_context');
  const after = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
  running.shoot();
  context.loseContext();
  await after('webglcontextlost');
  running.split.render(0);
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

test('it can be disposed of after the application is destroyed', async () => {
  const expectSilence = watchConsole();
  const app = await smallApp();
  const world = app.stage.addChild(new PIXI.Container());
  const split = new PixiSplitScreen(app, world, { players: ring({ dimensions: 2 }, 3) });
  split.render(0);
  app.destroy();
  split.dispose();
  expect(world.isRenderGroup).toBe(false);
  expectSilence();
});

test('mistakes are named', async () => {
  const { app, world, split, players } = await setUp();
  expect(() => new PixiSplitScreen(new PIXI.Application(), world)).toThrow(/after `await app.init\(\)`/);
  expect(() => new PixiSplitScreen(app, { players })).toThrow(/world must be a Container/);
  expect(() => split.configure({ cull: 1 })).toThrow(/cull must be a boolean/);
  expect(() => split.showOnlyTo(undefined, players)).toThrow(/thing must be a Container/);
  expect(() => split.showOnlyTo(world, 1)).toThrow(/players\[0\] must be an object/);
});

test('a PixiJS that lacks an internal is refused, and the running split screen carries on', async () => {
  const running = await setUp();
  const { adaptor } = running.app.renderer.renderTarget;
  adaptor.startRenderPass = undefined;
  const start = () => new PixiSplitScreen(running.app, running.world);
  expect(start).toThrow(
    `needs PixiJS 8.6 or a later 8.x, but this is version ${PIXI.VERSION}, which lacks renderer.renderTarget.adaptor.startRenderPass`,
  );
  delete adaptor.startRenderPass;
  await expectViewsToMatch(running);
});
