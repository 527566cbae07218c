import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import { finite, isObject, notNegative, oneOf, orFunction, shape, type Check } from '../support/checks.js';
import type { Follow } from './camera-types.js';

/** Stands for an axis that has no lock. */
export const UNLOCKED = 1e200;

/** The fields of `follow` that have a number for each axis. Amounts may be one number, and are never negative. */
const AMOUNTS = ['smoothing', 'deadZone', 'lookAhead', 'turnSmoothing'] as const;
const FIELDS = [...AMOUNTS, 'offset', 'oneWay', 'lock'] as const;

function fieldCheck(axes: string, index: number): Check {
  const isAmount = index < AMOUNTS.length;
  const each = isAmount ? notNegative : finite;
  const vector = shape(Object.fromEntries(axes.split('').map((axis) => [axis, each])), { isOpen: true });
  return (value, name) => (isAmount && !isObject(value) ? each : vector)(value, name);
}

export const followCheck = (axes: string): Check =>
  shape({
    ...Object.fromEntries(FIELDS.map((name, index) => [name, orFunction(fieldCheck(axes, index))])),
    grounded: orFunction(oneOf(true, false, 'auto')),
  });

/** One field of `follow`. */
export class FollowField {
  /** What was last read. */
  readonly value = new Vector3();

  constructor(
    private readonly given: unknown,
    private readonly index: number,
  ) {
    this.take(typeof given === 'function' ? undefined : given);
  }

  read(player: object): Vector3 {
    if (typeof this.given === 'function') this.take(this.given(player));
    return this.value;
  }

  private take(given: unknown): void {
    const { value, index } = this;
    const isAmount = index < AMOUNTS.length;
    const absent = (isAmount && !isObject(given) && given) || (FIELDS[index] === 'lock' ? UNLOCKED : 0);
    const { x = absent, y = absent, z = absent } = (given ?? 0) as Partial<Point3>;
    value.x = x as number;
    value.y = y as number;
    value.z = z as number;
    const isRight = isAmount ? Math.min(value.x, value.y, value.z) >= 0 : isObject(given ?? this);
    if (!isRight || !Number.isFinite(value.x + value.y + value.z))
      fieldCheck('xyz', index)(given, `the result of follow.${FIELDS[index]}`);
  }
}

export const followFields = (follow: Follow<Point3> = {}): FollowField[] =>
  FIELDS.map((name, index) => new FollowField(follow[name], index));
