import * as PIXI from 'pixi.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { expectSame, expectViewsToMatch, truthOf } from '../../conformance/suite/world.js';
import { countPixels } from '../../support/pixels.js';
import { isRed } from '../../support/colors.js';
import { shadedMesh } from '../features.js';
import { block, setUp } from '../level.js';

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
