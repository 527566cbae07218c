import { isShown, listen, type Overrides } from '../../../adapter/index.js';
import type { View } from '../../../index.js';
import type { PhaserSplitScreen } from '../index.js';

/**
 * For a `lifetime`, calls a listener as the main camera starts to draw each view.
 * Unlike `onView`, this does not have the scene culled anew for each view, so the listener must move nothing.
 */
export function onViewStart<Player extends object>(
  split: PhaserSplitScreen<Player>,
  lifetime: Overrides,
  listener: (view: View<Player>) => void,
): void {
  const { events, cameras, game } = split.scene.sys;
  let viewsLeft: View<Player>[] = [];
  listen(lifetime, events, 'prerender', () => (viewsLeft = split.frame.views.filter(isShown)));
  // In Phaser 4.2's WebGL, the camera itself announces no start.
  listen(lifetime, game.renderer, 'render', (_scene, camera) => {
    const view = camera === cameras.main && viewsLeft.shift();
    if (view) listener(view);
  });
}
