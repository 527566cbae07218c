import type { Context } from '../context/context.js';
import type { Point } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import { isObject, notNegative } from '../support/checks.js';
import { LONG_UPDATE } from '../support/tuning.js';
import type { PreviousFrame, Target } from './target.js';

/** Beyond this, squares of distances in pixels would overflow. */
const FARTHEST = 1e100;

const position = new Vector3();
const copy = new Vector3();

/** Reads where a target is now, and the options that the game gives for it. */
export function track(target: Target, subject: object, previous: PreviousFrame, context: Context): void {
  const { world, move, step, isPlayer } = target;
  const { projection, settings, screen } = context;
  const find = (isPlayer ? settings.positionOf : target.inset?.options.positionOf) ?? settings.find;
  const found: unknown = find ? find(subject as never) : projection.positionIn(subject);
  projection.readPosition(isPlayer ? found : isolate(found as Point), position);
  projection.orient(target.orientation, isPlayer ? subject : undefined, !target.isTracked, context);
  if (!(Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z) < FARTHEST)) {
    warnOnce(target);
    position.copy(world);
  }
  move.x = position.x - world.x;
  move.y = position.y - world.y;
  move.z = position.z - world.z;
  projection.project(move, step);
  world.copy(position);
  projection.project(world, target.point);

  const screens = Math.max(
    Math.abs(step.x) / screen.width,
    Math.abs(step.y) / screen.height,
    Math.abs(step.z) / screen.width,
  );
  target.hasTeleported ||= screens > settings.teleportScreens * Math.max(1, context.seconds / LONG_UPDATE);
  // One who rejoins while their view is still there cuts to wherever they are now.
  target.hasTeleported ||= !target.isTracked && screens > 0 && previous.cameraOf(target) !== undefined;
  target.isCut = target.hasTeleported || !target.isTracked;
  if (target.isCut) step.set(0, 0, 0);
  if (target.isCut) move.set(0, 0, 0);
  if (isPlayer) readOptions(target, subject as never, context);
  target.isTracked = true;
}

function readOptions(target: Target, player: never, context: Context): void {
  const { radius, bounds } = context.settings.camera;
  const size = typeof radius === 'function' ? radius(player) : radius;
  if (!(size >= 0 && size < Infinity)) notNegative(size, 'radius');
  target.radius = size * context.projection.pixelsPerUnit;
  target.bounds.update(typeof bounds === 'function' ? (bounds(player) as object) : bounds, context);
}

/**
 * The position of something that is not a player, in a shape of our own. Code that has read numbers from many
 * shapes boxes each one, so this keeps the code that reads every player free of garbage.
 */
function isolate({ x, y, z = 0 }: Readonly<Point & { z?: number }>): Vector3 {
  if (typeof x === 'number' && typeof y === 'number') copy.set(x, y, +z);
  else copy.set(NaN, NaN, NaN);
  return copy;
}

function warnOnce(target: Target): void {
  if (target.hasWarned) return;
  target.hasWarned = true;
  const { subject } = target;
  const name = isObject(subject) ? (subject.label ?? subject.name ?? subject.id) : undefined;
  const label = typeof name === 'string' || typeof name === 'number' ? ` (${name})` : '';
  const who = `${target.isPlayer ? 'player' : target.inset ? 'inset' : 'thing in frame'} ${target.rank + 1}${label}`;
  const where = `${position.x}, ${position.y}, ${position.z}`;
  console.warn(`couchcam: ${who} is at ${where}, so the last good position stands in`);
}
