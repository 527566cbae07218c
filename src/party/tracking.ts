import type { Lens } from '../camera/lens.js';
import { Vector3 } from '../geometry/vector.js';
import { isObject, notNegative } from '../support/checks.js';
import type { Stage } from '../stage.js';
import type { Seat } from './seat.js';

/** Beyond this, squares of distances in pixels would overflow. */
const FARTHEST = 1e100;
/** A longer update may hold a longer move without it being a teleport. */
const LONG_UPDATE = 1 / 15;

const position = new Vector3();
const move = new Vector3();

/** Reads where a player, or what an inset follows, is now. */
export function track(seat: Seat, lens: Lens, stage: Stage): void {
  const { world, step } = seat;
  lens.locate(seat, position, stage);
  if (!(Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z) < FARTHEST)) {
    warnOnce(seat);
    position.copy(world);
  }
  move.x = position.x - world.x;
  move.y = position.y - world.y;
  move.z = position.z - world.z;
  lens.project(move, step);
  world.copy(position);
  lens.project(world, seat.point);

  const { width, height } = stage.screen;
  const screens = Math.max(Math.abs(step.x) / width, Math.abs(step.y) / height, Math.abs(step.z) / width);
  if (screens > stage.settings.teleportScreens * Math.max(1, stage.seconds / LONG_UPDATE))
    seat.hasTeleported = true;
  // One who rejoins while their view is still there cuts to wherever they are now.
  if (!seat.isTracked && seat.shot && screens > 0) seat.hasTeleported = true;
  const isCut = seat.hasTeleported || !seat.isTracked;
  if (isCut) step.set(0, 0, 0);
  if (isCut) move.set(0, 0, 0);
  if (seat.isPlayer) readBehaviour(seat, isCut, stage);
  seat.isTracked = true;
}

function readBehaviour(seat: Seat, isCut: boolean, stage: Stage): void {
  const { radius, bounds, follows } = stage.settings.camera;
  const player = seat.subject as never;
  const size = typeof radius === 'function' ? radius(player) : radius;
  if (!(size >= 0 && size < Infinity)) notNegative(size, 'radius');
  seat.radius = size * stage.pixelsPerUnit;
  if (isCut || (!follows && stage.isReshaped)) seat.follower.reset();
  if (follows || stage.isReshaped) seat.follower.advance(move, stage);
  const level: object | null | undefined = typeof bounds === 'function' ? bounds(player) : bounds;
  if (seat.level.update(level, seat.world, isCut, stage)) stage.isReshaped = true;
}

function warnOnce(seat: Seat): void {
  if (seat.hasWarned) return;
  seat.hasWarned = true;
  const name = isObject(seat.subject)
    ? (seat.subject.label ?? seat.subject.name ?? seat.subject.id)
    : undefined;
  const label = typeof name === 'string' || typeof name === 'number' ? ` (${name})` : '';
  const who = `${seat.isPlayer ? 'player' : seat.inset ? 'inset' : 'thing in frame'} ${seat.rank + 1}${label}`;
  const where = `${position.x}, ${position.y}, ${position.z}`;
  console.warn(`couchcam: ${who} is at ${where}, so the last good position stands in`);
}
