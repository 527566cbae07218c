import type { Context } from '../context/context.js';
import { toArray, Vector3 } from '../geometry/vector.js';
import { UNLOCKED } from '../options/follow.js';
import { JUMP } from '../support/tuning.js';
import type { Target } from './target.js';

const least = new Vector3();
const most = new Vector3();
const [zones, ups, ways, locks, world, leasts, mosts] = Array.from({ length: 7 }, () => new Float64Array(3));

/**
 * Moves the point that a target's camera follows. On each axis the target has some play round that point before it
 * pushes it along. Platform snapping, one-way scrolling and locks are all kinds of play. Call it while
 * the target's step is still in world units.
 */
export function moveDeadZone(target: Target, context: Context): void {
  const { toDeadZone, shove, step: move } = target;
  if (target.isCut) toDeadZone.clear();
  shove.copy(move);
  if (!target.hasFollow) return toDeadZone.clear();
  measurePlay(target, context);
  // Play that shrinks is not the player's doing, so it counts as no push.
  shove.clamp(toDeadZone, least, most);
  shove.difference(shove, move);
  toDeadZone.clamp(shove, least, most);
  shove.difference(toDeadZone, shove);
  if (locks[0] < UNLOCKED) shove.x = 0;
  if (locks[1] < UNLOCKED) shove.y = 0;
  if (locks[2] < UNLOCKED) shove.z = 0;
}

/** Sets the least and the most way from the target to the point. */
function measurePlay(target: Target, { projection, screen, seconds }: Context): void {
  const { grounded, step: move } = target;
  const { up, pixelsPerUnit } = projection;
  const rise = (move.y * up.y + move.z * up.z) * pixelsPerUnit;
  target.levelFor = Math.abs(rise) > JUMP.speed * screen.height * seconds ? 0 : target.levelFor + seconds;
  const isGrounded = grounded === 'auto' ? target.levelFor > JUMP.landing : grounded;
  toArray(target.deadZone, zones);
  toArray(target.oneWay, ways);
  toArray(target.lock, locks);
  toArray(target.world, world);
  toArray(up, ups);
  for (let k = 0; k < 3; k++) {
    const jump = isGrounded ? 0 : zones[k] || (JUMP.height * screen.height) / pixelsPerUnit;
    const snaps = ups[k] !== 0 && grounded !== undefined;
    leasts[k] = ways[k] < 0 ? -Infinity : snaps ? Math.min(0, -ups[k] * jump) : -zones[k];
    mosts[k] = ways[k] > 0 ? Infinity : snaps ? Math.max(0, -ups[k] * jump) : zones[k];
    if (locks[k] < UNLOCKED) leasts[k] = mosts[k] = locks[k] - world[k];
  }
  least.fromArray(leasts);
  most.fromArray(mosts);
}
