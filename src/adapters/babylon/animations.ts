import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Overrides } from '../../adapter/index.js';

/**
 * Babylon advances sprites and GPU particles each time that it draws them. This freezes those that a camera has just
 * drawn, until `overrides` are restored. `frozen` are the sprite managers that are frozen already.
 */
export function freezeAnimations(camera: Camera, frozen: Set<object>, overrides: Overrides): void {
  const scene = camera.getScene();
  for (const system of scene.particleSystems)
    if (system.layerMask & camera.layerMask && system.updateSpeed !== 0)
      overrides.set(system, 'updateSpeed', 0);
  for (const manager of scene.spriteManagers ?? []) {
    if (!(manager.layerMask & camera.layerMask) || frozen.has(manager)) continue;
    frozen.add(manager);
    overrides.wrap(manager, 'render', (render) =>
      overrides.during(() => {
        overrides.wrap(scene.getEngine(), 'getDeltaTime', () => 0);
        render();
      }),
    );
  }
}
