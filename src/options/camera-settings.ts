import type { Point3 } from '../geometry/types.js';
import type { CameraOptions, Follow } from './camera-types.js';
import {
  between,
  listOf,
  notNegative,
  ofType,
  orFunction,
  orNull,
  positive,
  shape,
  type Check,
} from '../support/checks.js';
import { followCheck, followFields, type FollowField } from './follow.js';

export const MOST_KEPT = 8;

/** The checks of `CameraOptions`, for a world with these axes. */
export function cameraChecks(axes: string, bounds: Check): Record<string, Check> {
  return {
    follow: followCheck(axes),
    radius: orFunction(notNegative),
    maxZoomOut: between(1, 100),
    speedZoomOut: between(1, 100),
    smallViewZoomOut: between(0, 1),
    canMerge: ofType('function'),
    keepInFrame: listOf(ofType('object'), MOST_KEPT),
    bounds: orNull(orFunction(bounds)),
  };
}

export const shakeCheck = shape({
  player: ofType('object'),
  at: ofType('object'),
  radius: positive,
  strength: notNegative,
  duration: positive,
});

export const commonFocusChecks = {
  players: listOf(ofType('object')),
  zoom: positive,
  transition: notNegative,
};

/** The camera options, with their defaults filled in. */
export class CameraSettings {
  readonly follow: readonly FollowField[] | undefined;
  readonly grounded: Follow<Point3>['grounded'];
  readonly radius: number | ((player: never) => number);
  readonly maxZoomOut: number;
  readonly speedZoomOut: number;
  readonly smallViewZoomOut: number;
  readonly canMerge: ((a: never, b: never) => boolean) | undefined;
  readonly bounds: object | ((player: never) => object | null | undefined) | null | undefined;

  constructor(options: CameraOptions<never, Point3, object>) {
    const { follow } = options;
    this.follow = follow && followFields(follow);
    this.grounded = follow?.grounded;
    this.radius = options.radius ?? 0;
    this.maxZoomOut = options.maxZoomOut ?? 1;
    this.speedZoomOut = options.speedZoomOut ?? 1;
    this.smallViewZoomOut = options.smallViewZoomOut ?? 0;
    this.canMerge = options.canMerge;
    this.bounds = options.bounds;
  }
}
