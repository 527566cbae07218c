import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { CameraOptions } from './camera-types.js';
import {
  between,
  finite,
  listOf,
  notNegative,
  ofType,
  orFunction,
  orNull,
  positive,
  shape,
  type Check,
} from '../support/checks.js';

export const MOST_KEPT = 8;

const vectorOf = (axes: readonly string[], check: Check): Check =>
  shape(Object.fromEntries(axes.map((axis) => [axis, check])), { isOpen: true });

/** The checks of `CameraOptions`, for a world with these axes. */
export function cameraChecks(axes: readonly string[], bounds: Check): Record<string, Check> {
  return {
    follow: shape({
      smoothing: notNegative,
      deadZone: vectorOf(axes, notNegative),
      lookAhead: notNegative,
      offset: vectorOf(axes, finite),
    }),
    radius: orFunction(notNegative),
    maxZoomOut: between(1, 100),
    smallViewZoomOut: between(0, 1),
    canMerge: ofType('function'),
    keepInFrame: listOf(ofType('object'), MOST_KEPT),
    bounds: orNull(orFunction(bounds)),
  };
}

export const shakeCheck = (position: Check): Check =>
  shape({
    player: ofType('object'),
    at: position,
    radius: positive,
    strength: notNegative,
    duration: positive,
  });

function vectorFrom({ x = 0, y = 0, z = 0 }: Partial<Point3> = {}): Vector3 {
  const vector = new Vector3();
  vector.set(x, y, z);
  return vector;
}

/** The camera options, with their defaults filled in. */
export class CameraSettings {
  readonly smoothing: number;
  readonly lookAhead: number;
  readonly deadZone: Vector3;
  readonly offset: Vector3;
  readonly radius: number | ((player: never) => number);
  readonly maxZoomOut: number;
  readonly smallViewZoomOut: number;
  readonly canMerge: ((a: never, b: never) => boolean) | undefined;
  readonly bounds: object | ((player: never) => object | null | undefined) | null | undefined;
  readonly follows: boolean;
  /** Differs between two sets of options if changing from one to the other would make a camera jump. */
  readonly signature: string;

  constructor(options: CameraOptions<never, Point3, object>) {
    const { follow = {} } = options;
    this.smoothing = follow.smoothing ?? 0;
    this.lookAhead = follow.lookAhead ?? 0;
    this.deadZone = vectorFrom(follow.deadZone);
    this.offset = vectorFrom(follow.offset);
    this.radius = options.radius ?? 0;
    this.maxZoomOut = options.maxZoomOut ?? 1;
    this.smallViewZoomOut = options.smallViewZoomOut ?? 0;
    this.canMerge = options.canMerge;
    this.bounds = options.bounds;
    this.follows = options.follow !== undefined;
    const jumpy = [
      this.follows,
      this.deadZone,
      this.offset,
      this.radius,
      this.maxZoomOut,
      this.smallViewZoomOut,
    ];
    this.signature = JSON.stringify([...jumpy, !this.bounds]);
  }
}
