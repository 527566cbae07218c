import type { Settings } from '../options/settings.js';
import type { Seat } from './seat.js';

/** Whether a player's camera is of a kind that no other player's can be. */
export const hasOwnCamera = (seat: Seat): boolean => seat.ownCamera !== undefined || seat.turnPart > 0;

export function mayMerge(a: Seat, b: Seat, { camera }: Settings): boolean {
  if (hasOwnCamera(a) || hasOwnCamera(b) || !a.level.isSameAs(b.level)) return false;
  return !camera.canMerge || camera.canMerge(a.subject as never, b.subject as never);
}
