import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { intercept } from '../shared/intercept.js';
import type { Loans } from '../shared/loans.js';

/**
 * Babylon moves sprites and GPU particles on each time that it draws them. This holds still those that a camera has
 * just drawn, until `loans` are restored. `held` are the sprite managers that are so already.
 */
export function holdStill(camera: Camera, held: Set<object>, loans: Loans): void {
  const scene = camera.getScene();
  for (const system of scene.particleSystems)
    if (system.layerMask & camera.layerMask && system.updateSpeed !== 0) loans.set(system, 'updateSpeed', 0);
  for (const manager of scene.spriteManagers ?? []) {
    if (!(manager.layerMask & camera.layerMask) || held.has(manager)) continue;
    held.add(manager);
    const renderStill = (render: () => void): void =>
      loans.during(() => {
        loans.onRestore(intercept(scene.getEngine(), 'getDeltaTime', () => 0));
        render();
      });
    loans.onRestore(intercept(manager, 'render', renderStill));
  }
}
