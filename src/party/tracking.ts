import type { Lens } from '../camera/lens.js';
import { Vector3 } from '../geometry/vector.js';
import { isObject } from '../options/checks.js';
import type { Stage } from '../stage.js';
import type { Seat } from './seat.js';

/** Beyond this, squares of distances in pixels would overflow. */
const FARTHEST = 1e100;
/** A longer update may hold a longer move without it being a teleport. */
const LONG_UPDATE = 1 / 15;

const position = new Vector3();

/** Reads where a player, or what an inset follows, is now. */
export function track(seat: Seat, lens: Lens, stage: Stage): void {
  const { world, step } = seat;
  lens.locate(seat, position);
  if (!(Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z) < FARTHEST)) {
    warnOnce(seat);
    position.copy(world);
  }
  step.set(position.x - world.x, position.y - world.y, position.z - world.z);
  lens.project(step, step);
  world.copy(position);
  lens.project(world, seat.point);

  const { width, height } = stage.screen;
  const screens = Math.max(Math.abs(step.x) / width, Math.abs(step.y) / height, Math.abs(step.z) / width);
  if (screens > stage.settings.teleportScreens * Math.max(1, stage.seconds / LONG_UPDATE))
    seat.hasTeleported = true;
  if (seat.hasTeleported || !seat.isTracked) step.set(0, 0, 0);
  if (!seat.isTracked && screens > 0.1) seat.hasTeleported = true;
  seat.isTracked = true;
}

function warnOnce(seat: Seat): void {
  if (seat.hasWarned) return;
  seat.hasWarned = true;
  const name = isObject(seat.subject) ? (seat.subject.name ?? seat.subject.id) : undefined;
  const label = typeof name === 'string' || typeof name === 'number' ? ` (${name})` : '';
  const who = `${seat.isPlayer ? 'player' : 'inset'} ${seat.rank + 1}${label}`;
  const where = `${position.x}, ${position.y}, ${position.z}`;
  console.warn('%s', `couchcam: ${who} is at ${where}, so the last good position stands in`);
}
