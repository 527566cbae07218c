import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { ring, tiles } from '../conformance/suite/world.js';
import { readPixels } from '../support/pixels.js';
import { aimPlainly, createApp } from './support.js';

export const block = (tint, x, y, width, height = width, more = {}) =>
  new PIXI.Sprite({ texture: PIXI.Texture.WHITE, tint, x, y, width, height, ...more });

export const uncull = (container) => ((container.culled = false), container.children.forEach(uncull));

/** Returns a function that fails if anything has been logged since. */
export function watchConsole() {
  const spies = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  return () => {
    const said = spies.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    expect(said).toEqual([]);
  };
}

/** For what `userEvent` can't do: a touch, or a press that is held. */
export function sendPointer({ canvas }, type, { x, y }, more = {}) {
  const { left, top } = canvas.getBoundingClientRect();
  const place = { clientX: left + x, clientY: top + y };
  const pointer = { pointerId: 1, pointerType: 'mouse', buttons: type === 'pointerup' ? 0 : 1 };
  const Kind = type === 'wheel' ? WheelEvent : PointerEvent;
  canvas.dispatchEvent(new Kind(type, { bubbles: true, ...place, ...pointer, ...more }));
}

export const smallApp = (options) => createApp({ width: 240, height: 160, background: '#234', ...options });

export function destroyApp(app) {
  // On WebGPU, PixiJS destroys the uniforms of filters before the group that binds them, and warns of that itself.
  app.renderer.filter._globalFilterBindGroup.destroy();
  app.destroy(true, { children: true });
}

/** Tests with the same options share an application, as compiling its shaders takes longer than they do. */
const apps = new Map();
afterAll(() => {
  const expectSilence = watchConsole();
  apps.forEach(destroyApp);
  expectSilence();
});

/** Three players, far apart on tiles, on a new stage. Anything that is logged fails the test. */
export async function setUp(options = {}, appOptions = {}, makeWorld = (_app) => new PIXI.Container()) {
  const expectSilence = watchConsole();
  const key = JSON.stringify(appOptions);
  if (!apps.has(key)) apps.set(key, await smallApp(appOptions));
  const app = apps.get(key);
  document.body.append(app.canvas);
  onTestFinished(() => {
    app.stage.destroy({ children: true });
    app.stage = new PIXI.Container();
    app.render();
    app.canvas.remove();
    expectSilence();
  });
  const world = app.stage.addChild(makeWorld(app));
  const ground = world.addChild(new PIXI.Container());
  for (const { color, x, y, width, height } of tiles) ground.addChild(block(color, x, y, width, height));
  const players = ring({ dimensions: 2 }, 3).map(({ x, y }) => world.addChild(block('#fff', x, y, 4)));
  const split = new PixiSplitScreen(app, world, { players, divider: { width: 0 }, ...options });
  // With a back buffer, PixiJS leaves it to the browser to clear the canvas, between tasks.
  const wipe = () =>
    appOptions.useBackBuffer && app.renderer.clear({ target: app.renderer.view.renderTarget });
  const shoot = (seconds = 0) => (wipe(), split.render(seconds), readPixels(app.canvas));
  const game = {
    canvas: app.canvas,
    fullScreen(frame, view) {
      wipe();
      world.isRenderGroup = false;
      // Or they would keep the colour and blend mode that they had in the render group.
      for (const child of world.children) child._updateFlags = 0b1111;
      world.origin?.set(0);
      aimPlainly(world, frame, view);
      game.beforeView?.(view);
      uncull(world);
      game.culler?.cull(world, app.screen, false);
      app.renderer.render(app.stage);
    },
  };
  const click = (position) => userEvent.click(app.canvas, { position });
  return { app, world, ground, players, split, shoot, game, click };
}
