import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { CameraOptions, Follow } from './camera-types.js';
import {
  between,
  finite,
  isObject,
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
  const seconds: Check = (value, name) =>
    (isObject(value) ? vectorOf(axes, notNegative) : notNegative)(value, name);
  return {
    follow: shape({
      smoothing: orFunction(seconds),
      deadZone: orFunction(vectorOf(axes, notNegative)),
      lookAhead: orFunction(seconds),
      offset: orFunction(vectorOf(axes, finite)),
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

/** A field of `follow`: a value for each axis, or what gives one for a player. */
export type FollowField = Vector3 | ((player: never) => unknown);

function followField(given: number | Partial<Point3> | ((player: never) => unknown) = 0): FollowField {
  if (typeof given === 'function') return given;
  const { x = 0, y = 0, z = 0 } = typeof given === 'number' ? { x: given, y: given, z: given } : given;
  return Object.assign(new Vector3(), { x, y, z });
}

/** The camera options, with their defaults filled in. */
export class CameraSettings {
  readonly follow: Readonly<Record<keyof Follow<Point3>, FollowField>> | undefined;
  readonly radius: number | ((player: never) => number);
  readonly maxZoomOut: number;
  readonly smallViewZoomOut: number;
  readonly canMerge: ((a: never, b: never) => boolean) | undefined;
  readonly bounds: object | ((player: never) => object | null | undefined) | null | undefined;

  constructor(options: CameraOptions<never, Point3, object>) {
    const { follow } = options;
    this.follow = follow && {
      smoothing: followField(follow.smoothing),
      deadZone: followField(follow.deadZone),
      lookAhead: followField(follow.lookAhead),
      offset: followField(follow.offset),
    };
    this.radius = options.radius ?? 0;
    this.maxZoomOut = options.maxZoomOut ?? 1;
    this.smallViewZoomOut = options.smallViewZoomOut ?? 0;
    this.canMerge = options.canMerge;
    this.bounds = options.bounds;
  }
}
