import { type Overrides, reject } from '../../../adapter/index.js';
import { isPhaser3 } from '../cameras.js';
import type { Camera } from '../types.js';
import type { Backend } from './backend.js';
import { createCanvasBackend } from './canvas.js';
import { createWebglBackend } from './webgl.js';
import { createDriver3, type Renderer3 } from './webgl3.js';
import { createDriver4 } from './webgl4.js';

/** A game does not know its version of Phaser, and importing that might load a second copy. Features tell it. */
function requireVersion(camera: Camera): void {
  const refuse = (cause: string): never => {
    throw new Error(`couchcam/phaser needs Phaser 3.60 or a later 3.x, or 4.2 or later, but this ${cause}`);
  };
  if (isPhaser3(camera)) {
    if (camera.postFX === undefined) refuse('is version 3.55 or older');
  } else if (!('stencil' in camera.scene.game.config)) refuse('is version 4.0 or 4.1');
  for (const key of ['matrix', 'renderList', 'preRender'] as const)
    if (!camera[key]) refuse(`version lacks Camera.${key}`);
}

/** Chooses how to draw in a camera's game, or refuses the game. */
export function createBackend(camera: Camera, overrides: Overrides): Backend {
  const { config, renderer } = camera.scene.game;
  const isOld = isPhaser3(camera);
  requireVersion(camera);
  if (!renderer) reject("the game's type", 'Phaser.AUTO, WEBGL or CANVAS', 'HEADLESS');
  if (!('gl' in renderer)) return createCanvasBackend(renderer, camera, overrides);
  // Only a context that the game made itself can lack a depth buffer.
  if (isOld && renderer.gl.getContextAttributes()?.depth === false)
    reject("the WebGL context's depth", 'true', false);
  if (!isOld && !config.stencil) reject("the game's render.stencil", 'true', false);
  const driver = isOld
    ? createDriver3(renderer as unknown as Renderer3, overrides)
    : createDriver4(renderer, camera, overrides);
  return createWebglBackend(renderer, driver, camera, overrides);
}
