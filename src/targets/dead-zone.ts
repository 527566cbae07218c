import type { Context } from '../context/context.js';
import { toArray } from '../geometry/vector.js';
import { UNLOCKED } from '../options/follow.js';
import { JUMP } from '../support/tuning.js';
import type { Target } from './target.js';

/** By axis of the world. */
const [offsets, moves, zones, ups, ways, locks, world] = Array.from({ length: 7 }, () => new Float64Array(3));

/**
 * Moves the point that a target's camera follows. On each axis the target has some play round that point before it
 * pushes it along. Platform snapping, one-way scrolling and locks are all kinds of play. Call it while
 * the target's step is still in world units.
 */
export function moveDeadZone({ projection, screen, seconds }: Context, target: Target): void {
  const { toDeadZone, shove, grounded, step } = target;
  const { up, pixelsPerUnit } = projection;
  if (target.isCut || !target.hasFollow) toDeadZone.clear();
  if (!target.hasFollow) return shove.copy(step);
  const rise = (step.y * up.y + step.z * up.z) * pixelsPerUnit;
  target.levelFor = Math.abs(rise) > JUMP.speed * screen.height * seconds ? 0 : target.levelFor + seconds;
  const isGrounded = grounded === 'auto' ? target.levelFor > JUMP.landing : grounded;
  toArray(toDeadZone, offsets);
  toArray(step, moves);
  toArray(target.deadZone, zones);
  toArray(target.oneWay, ways);
  toArray(target.lock, locks);
  toArray(target.world, world);
  toArray(up, ups);
  for (let k = 0; k < 3; k++) {
    const jump = isGrounded ? 0 : zones[k] || (JUMP.height * screen.height) / pixelsPerUnit;
    const snaps = ups[k] !== 0 && grounded !== undefined;
    const least = ways[k] < 0 ? -Infinity : snaps ? Math.min(0, -ups[k] * jump) : -zones[k];
    const most = ways[k] > 0 ? Infinity : snaps ? Math.max(0, -ups[k] * jump) : zones[k];
    // Play that shrinks is not the player's doing, so it counts as no push.
    const left = Math.max(least, Math.min(most, offsets[k])) - moves[k];
    offsets[k] = locks[k] < UNLOCKED ? locks[k] - world[k] : Math.max(least, Math.min(most, left));
    moves[k] = locks[k] < UNLOCKED ? 0 : offsets[k] - left;
  }
  toDeadZone.fromArray(offsets);
  shove.fromArray(moves);
}
