import { isShown, listen, type Overrides } from '../../../adapter/index.js';
import type { View } from '../../../index.js';
import type { PhaserSplitScreen } from '../index.js';

/**
 * For a `lifetime`, calls a listener as the main camera starts to draw each view, which Phaser 3 may announce twice.
 * Unlike `onView`, this does not have the scene culled anew for each view, so the listener must move nothing.
 */
export function onViewStart<Player extends object>(
  split: PhaserSplitScreen<Player>,
  lifetime: Overrides,
  listener: (view: View<Player>) => void,
): void {
  const { events, cameras } = split.scene.sys;
  let viewsLeft: View<Player>[] = [];
  listen(lifetime, events, 'prerender', () => (viewsLeft = split.frame.views.filter(isShown)));
  listen(lifetime, cameras.main, 'prerender', () => viewsLeft[0] && listener(viewsLeft[0]));
  listen(lifetime, cameras.main, 'postrender', () => viewsLeft.shift());
}
