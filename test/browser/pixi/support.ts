import { Application, getMaxTexturesPerBatch, Matrix, VERSION } from 'pixi.js';
import { vi } from 'vitest';

// Before 8.10, PixiJS asks WebGL once how many textures to batch. Software allows 32, which is more than its WebGPU does.
if (parseInt(VERSION.split('.')[1]) < 10) {
  const spy = vi.spyOn(WebGLRenderingContext.prototype, 'getParameter').mockReturnValue(2);
  getMaxTexturesPerBatch();
  spy.mockRestore();
}

export async function createApp(options) {
  const app = new Application();
  await app.init({ autoStart: false, autoDensity: true, preference: 'webgl', ...options });
  // Software takes a second to compile the shader for sixteen.
  if (app.renderer.gl && app.renderer.limits) app.renderer.limits.maxBatchableTextures = 2;
  return app;
}

/** Aims a world as a one-camera game would, from the camera alone. */
export function aimPlainly(world, { width, height }, { camera: { x, y, zoom, rotation } }, yUp = false) {
  const matrix = new Matrix().translate(-x, -y).rotate(-rotation);
  world.setFromMatrix(matrix.scale(zoom, yUp ? -zoom : zoom).translate(width / 2, height / 2));
}
