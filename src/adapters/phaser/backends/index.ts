import { reject, requireEngine } from '../../../adapter/index.js';
import { isPhaser3 } from '../cameras.js';
import type { Camera } from '../types.js';
import type { Backend } from './backend.js';
import { CanvasBackend } from './canvas.js';
import { createWebgl3Backend, type Renderer3, webgl3Internals } from './webgl3.js';
import { createWebgl4Backend, webgl4Internals } from './webgl4.js';

/** A game does not know its version of Phaser, and importing that might load a second copy. Features tell it. */
function versionOf(camera: Camera): { found: string; isServed: boolean } {
  const isServed = isPhaser3(camera)
    ? Reflect.get(camera, 'postFX') !== undefined
    : 'stencil' in camera.scene.game.config;
  const [old, served] = isPhaser3(camera)
    ? ['3.55 or older', '3.60 or later']
    : ['4.0 or 4.1', '4.2 or later'];
  return { found: isServed ? served : old, isServed };
}

/** Chooses how to draw in a camera's game, or refuses the game. */
export function createBackend(camera: Camera): Backend {
  const { config, renderer } = camera.scene.game;
  const requireInternals = (paths: string[]): void =>
    requireEngine({
      adapter: 'couchcam/phaser',
      needs: 'Phaser 3.60 or a later 3.x, or 4.2 or later',
      ...versionOf(camera),
      internals: {
        CameraManager: [camera.cameraManager, 'render', 'getVisibleChildren'],
        Camera: [camera, 'matrix', 'renderList'],
        renderer: [renderer, ...paths],
      },
    });
  if (!renderer) reject("the game's type", 'Phaser.AUTO, WEBGL or CANVAS', 'HEADLESS');
  if (!('gl' in renderer)) {
    requireInternals(['gameContext']);
    return new CanvasBackend(renderer, camera);
  }
  if (isPhaser3(camera)) {
    const old = renderer as unknown as Renderer3;
    requireInternals(webgl3Internals);
    // Only a context that the game made itself can lack one.
    if (old.gl.getContextAttributes()?.depth === false) reject("the WebGL context's depth", 'true', false);
    return createWebgl3Backend(old, camera);
  }
  requireInternals(webgl4Internals);
  if (!config.stencil) reject("the game's render.stencil", 'true', config.stencil);
  return createWebgl4Backend(renderer, camera);
}
