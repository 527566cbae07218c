import type { Context } from '../context/context.js';
import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { Projection } from '../projection/projection.js';
import { isObject } from '../support/checks.js';
import type { Target } from './target.js';

/** Beyond this, squares of distances in pixels would overflow. */
const FARTHEST = 1e100;

const position = new Vector3();
const copy = new Vector3();

export type Find = ((subject: never) => unknown) | undefined;

/** Whether something has a position, or else leads to one by way of `find`. */
export const hasPosition = (subject: unknown, find: Find, projection: Projection): boolean =>
  projection.readPosition(projection.positionIn(find ? find(subject as never) : subject), position);

/** Reads where the game has a target now. */
export function locate(target: Target, { projection, settings }: Context): void {
  const { subject, isPlayer } = target;
  const own = target.inset?.options.positionOf;
  if (!subject) return;
  if (!own) target.isLikePlayer ??= isPlayer || !hasPosition(subject, settings.find, projection);
  const find = own ?? (target.isLikePlayer ? settings.positionOf : undefined) ?? settings.find;
  const found = projection.positionIn(find ? find(subject as never) : subject);
  projection.readPosition(isPlayer ? found : isolate(found as Point3), position);
  if (Math.abs(position.x) + Math.abs(position.y) + Math.abs(position.z) < FARTHEST)
    target.reported.copy(position);
  else warnOnce(target);
}

/**
 * The position of something that is not a player, in a shape of our own. Code that has read numbers from many
 * shapes boxes each one, so this keeps the code that reads every player free of garbage.
 */
function isolate({ x, y, z = 0 }: Readonly<Partial<Point3>>): Vector3 {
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
  const who = `${target.isPlayer ? 'player' : target.inset ? 'inset' : 'thing'} ${target.rank + 1}${label}`;
  const where = `${position.x}, ${position.y}, ${position.z}`;
  console.warn(`couchcam: ${who} is at ${where}, so the last good position stands in`);
}
