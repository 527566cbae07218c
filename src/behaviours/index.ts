import type { Behaviour } from './behaviour.js';
import { Confine } from './confine.js';
import { Drift } from './drift.js';
import { Follow } from './follow.js';
import { KeepInFrame } from './keep-in-frame.js';
import { KeepInView } from './keep-in-view.js';
import { PixelSnap } from './pixel-snap.js';
import type { Shake } from './shake.js';
import { SpringArm } from './spring-arm.js';

/** All camera behaviours, in the order in which each hook runs. */
export function createBehaviours(shake: Shake): Behaviour[] {
  return [
    new Drift(),
    new Follow(),
    new KeepInFrame(),
    new KeepInView(),
    new SpringArm(),
    shake,
    new PixelSnap(),
    new Confine(),
  ];
}
