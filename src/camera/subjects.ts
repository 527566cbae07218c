import type { Point } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';

const copy = new Vector3();

/** What finds a seat's subject, if the game or its adapter gave anything for that. */
export const finderOf = (seat: Seat, { settings }: Stage): ((subject: never) => unknown) | undefined =>
  (seat.isPlayer ? settings.positionOf : seat.inset?.options.positionOf) ?? settings.find;

/**
 * The position of something that is not a player, in a shape of our own. Code that has read numbers from many
 * shapes boxes each one, so this keeps the code that reads every player free of garbage.
 */
export function isolate({ x, y, z = 0 }: Readonly<Point & { z?: number }>): Vector3 {
  if (typeof x === 'number' && typeof y === 'number') copy.set(x, y, +z);
  else copy.set(NaN, NaN, NaN);
  return copy;
}
