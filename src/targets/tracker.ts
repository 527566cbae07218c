import type { Context } from '../context/context.js';
import type { Point } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { FollowField } from '../options/camera-settings.js';
import { isObject, notNegative, reject } from '../support/checks.js';
import { LONG_UPDATE } from '../support/tuning.js';
import type { PreviousFrame, Target } from './target.js';

/** Beyond this, squares of distances in pixels would overflow. */
const FARTHEST = 1e100;

const position = new Vector3();
const move = new Vector3();
const least = new Vector3();
const copy = new Vector3();
const ZERO = new Vector3();

/** Reads where a target is now, and the options that the game gives for it. */
export function track(target: Target, subject: object, previous: PreviousFrame, context: Context): void {
  const { reported, world, step, orientation, isPlayer } = target;
  const { projection, settings, screen } = context;
  const find = (isPlayer ? settings.positionOf : target.inset?.options.positionOf) ?? settings.find;
  const found: unknown = find ? find(subject as never) : projection.positionIn(subject);
  projection.readPosition(isPlayer ? found : isolate(found as Point), position);
  projection.orient(orientation, isPlayer ? subject : undefined, !target.isTracked, context);
  if (isPlayer) readOptions(target, subject as never, context);
  if (Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z) < FARTHEST) reported.copy(position);
  else warnOnce(target);
  position.copy(target.bounds.nearestTo(reported));
  move.difference(position, world);
  world.copy(position);
  projection.project(world, target.point);
  step.copy(move);
  projection.projectFor(orientation, step);

  const screens = Math.max(
    Math.abs(step.x) / screen.width,
    Math.abs(step.y) / screen.height,
    Math.abs(step.z) / screen.width,
  );
  // One who rejoins while their view is still there cuts to wherever they are now.
  target.hasTeleported ||= target.isTracked
    ? screens > settings.teleportScreens * Math.max(1, context.seconds / LONG_UPDATE)
    : screens > 0 && previous.cameraOf(target) !== undefined;
  target.hasLeapt =
    target.hasTeleported || Math.abs(step.x) + Math.abs(step.y) + Math.abs(step.z) > context.leap;
  target.isCut = target.hasTeleported || !target.isTracked;
  if (target.isCut) step.clear();
  moveDeadZone(target, context);
  target.isTracked = true;
}

function moveDeadZone(target: Target, { projection }: Context): void {
  const { toDeadZone, push, deadZoned, deadZonedStep, isCut } = target;
  const { deadZone } = target.follow;
  if (isCut || deadZone.x + deadZone.y + deadZone.z === 0) {
    toDeadZone.clear();
    push.copy(isCut ? toDeadZone : move);
    deadZoned.copy(target.point);
    return deadZonedStep.copy(target.step);
  }
  least.clear();
  least.difference(least, deadZone);
  // A zone that shrinks is not the player's doing, so it counts as no push.
  push.clamp(toDeadZone, least, deadZone);
  push.difference(push, move);
  toDeadZone.clamp(push, least, deadZone);
  push.difference(toDeadZone, push);
  deadZonedStep.copy(push);
  projection.projectFor(target.orientation, deadZonedStep);
  projection.project(toDeadZone, deadZoned);
  deadZoned.add(target.point);
}

function readOptions(target: Target, player: never, context: Context): void {
  const { radius, bounds, follow } = context.settings.camera;
  const { logZoom } = target;
  const size = typeof radius === 'function' ? radius(player) : radius;
  if (!(size >= 0 && size < Infinity)) notNegative(size, 'radius');
  target.radius = size * context.projection.pixelsPerUnit;
  target.bounds.update(typeof bounds === 'function' ? (bounds(player) as object) : bounds, context);
  if (follow || target.hasFollow) {
    readFollow(follow?.smoothing, player, 'follow.smoothing', target.follow.smoothing);
    readFollow(follow?.deadZone, player, 'follow.deadZone', target.follow.deadZone);
    readFollow(follow?.lookAhead, player, 'follow.lookAhead', target.follow.lookAhead);
    readFollow(follow?.offset, player, 'follow.offset', target.follow.offset);
    target.hasFollow = !!follow;
  }
  target.zoomStep = -logZoom.value;
  logZoom.target = Math.log(target.zoom);
  logZoom.advance(context, !target.isTracked);
  target.zoomStep += logZoom.value;
}

function readFollow(field: FollowField | undefined, player: never, name: string, out: Vector3): void {
  if (typeof field !== 'function') return out.copy(field ?? ZERO);
  const value = field(player) ?? ZERO;
  const isOffset = name === 'follow.offset';
  if (typeof value === 'number' && !isOffset && name !== 'follow.deadZone') {
    copy.x = copy.y = copy.z = value;
  } else {
    if (!isObject(value)) reject(`the result of ${name}`, 'an object with a number for each axis', value);
    copy.x = (value.x ?? 0) as number;
    copy.y = (value.y ?? 0) as number;
    copy.z = (value.z ?? 0) as number;
  }
  if (!Number.isFinite(copy.x + copy.y + copy.z) || (!isOffset && Math.min(copy.x, copy.y, copy.z) < 0))
    reject(`the result of ${name}`, isOffset ? 'finite' : 'finite, and 0 or more', value, RangeError);
  out.copy(copy);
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
