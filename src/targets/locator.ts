import type { Context } from '../context/context.js';
import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { Projection } from '../projection/projection.js';
import { isObject } from '../support/checks.js';
import type { Target } from './target.js';

/** Beyond this, squares of distances in pixels would overflow. */
const FARTHEST = 1e100;

const position = new Vector3();

export type Find = ((subject: never) => unknown) | undefined;

/** Reads the position of anything, by way of `find` if there is one. Returns whether it has numbers, or else gives NaN. */
export function readPoint(subject: unknown, find: Find, projection: Projection, out = position): boolean {
  const { x, y, z } = projection.positionIn(find ? find(subject as never) : subject) as Point3;
  // Arithmetic would read null as 0.
  const isValid =
    typeof x === 'number' && typeof y === 'number' && (typeof z === 'number' || !projection.hasDepth);
  out.x = isValid ? x : NaN;
  out.y = isValid ? y : NaN;
  out.z = !projection.hasDepth ? 0 : isValid ? z : NaN;
  return isValid;
}

/**
 * The same for players, and it has to be a function of its own. Code that has read numbers from many shapes boxes each
 * one, so nothing else may go through the code that reads every player on every frame.
 */
function readPlayer(subject: unknown, find: Find, projection: Projection, out = position): void {
  const { x, y, z } = projection.positionIn(find ? find(subject as never) : subject) as Point3;
  const isValid =
    typeof x === 'number' && typeof y === 'number' && (typeof z === 'number' || !projection.hasDepth);
  out.x = isValid ? x : NaN;
  out.y = isValid ? y : NaN;
  out.z = !projection.hasDepth ? 0 : isValid ? z : NaN;
}

/** Reads where the game has a target now. */
export function locate({ projection, settings }: Context, target: Target): void {
  const { subject, isPlayer } = target;
  const own = target.inset?.options.positionOf;
  if (!subject) return;
  if (!own) target.isLikePlayer ??= isPlayer || !readPoint(subject, settings.find, projection);
  const find = own ?? (target.isLikePlayer ? settings.positionOf : undefined) ?? settings.find;
  if (isPlayer) readPlayer(subject, find, projection);
  else readPoint(subject, find, projection);
  if (Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z) < FARTHEST)
    target.reported.copy(position);
  else warnOnce(target);
}

function warnOnce(target: Target): void {
  if (target.hasWarned) return;
  target.hasWarned = true;
  const { subject } = target;
  const name = isObject(subject) ? (subject.label ?? subject.name ?? subject.id) : undefined;
  const label = typeof name === 'string' || typeof name === 'number' ? ` (${name})` : '';
  const who = `${target.isPlayer ? 'player' : target.inset ? 'inset' : 'thing'} ${target.rank + 1}${label}`;
  const where = `${position.x}, ${position.y}, ${position.z}`;
  console.warn(`couchcam: ${who} is at ${where}, so the last good position stands in`);
}
