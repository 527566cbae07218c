import type { Behaviour } from './behaviour.js';
import { Follow } from './follow.js';
import { Hold } from './hold.js';
import { KeepInFrame } from './keep-in-frame.js';
import { KeepInView } from './keep-in-view.js';
import type { Shake } from './shake.js';
import { Smooth } from './smooth.js';
import { SpeedZoom } from './speed-zoom.js';

/**
 * All camera behaviours, in the order in which each hook runs. 2D has its `own`, pixel snapping and bounds, and 3D has
 * the spring arm and bounds, so that a game downloads only those that it can use.
 */
export const createBehaviours = (shake: Shake, own: readonly Behaviour[]): Behaviour[] => [
  new Follow(),
  new SpeedZoom(),
  new Hold(),
  new KeepInFrame(),
  new KeepInView(),
  shake,
  ...own,
  new Smooth(),
];
