import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { channelsOf, expectViewsToMatch, ring } from '../../conformance/suite/world.js';
import { comparePixels, readPixels } from '../../support/pixels.js';
import { shownAt } from '../../support/colors.js';
import { setUp, smallApp, watchConsole } from '../level.js';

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
