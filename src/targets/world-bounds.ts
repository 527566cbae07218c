import type { Context } from '../context/context.js';
import { Vector3 } from '../geometry/vector.js';
import { reject } from '../support/checks.js';
import type { ReadOnly } from '../support/read-only.js';
import { SCROLLING_SPEED } from '../support/tuning.js';

/** Stands for no limit. Sums of it stay finite. */
const UNBOUNDED = 1e200;

const nearest = new Vector3();
const wanted = new Float64Array(6);

/** The level or room that one player is in. */
export class WorldBounds {
  isSet = false;
  /** Whether they were set, unset or replaced in this update, rather than scrolled. */
  hasJumped = false;
  /** Whether the world's origin has moved since the last update, and perhaps they with it. */
  isShifted = false;
  /** The least and the most x, y and z. */
  readonly limits: Float64Array = new Float64Array(6);

  update({ projection, screen, seconds }: Context, bounds: object | null | undefined): void {
    this.hasJumped = this.isSet !== !!bounds;
    if (bounds) projection.readBounds(bounds, wanted);
    for (let k = 0; k < 6 && bounds; k += 2) {
      if (!(wanted[k] <= wanted[k + 1]))
        reject('bounds', 'numbers that enclose some space', bounds, RangeError);
    }
    this.isSet = !!bounds;
    const scroll = (SCROLLING_SPEED * (screen.width + screen.height) * seconds) / projection.pixelsPerUnit;
    for (let k = 0; k < 6 && bounds; k++) {
      const limit = Math.max(-UNBOUNDED, Math.min(UNBOUNDED, wanted[k]));
      this.hasJumped ||= !this.isShifted && Math.abs(limit - this.limits[k]) > scroll;
      this.limits[k] = limit;
    }
    this.isShifted = false;
  }

  /** The nearest point within the bounds, valid until the next call. */
  nearestTo(point: ReadOnly<Vector3>): ReadOnly<Vector3> {
    const { limits } = this;
    if (!this.isSet) return point;
    nearest.x = Math.max(limits[0], Math.min(limits[1], point.x));
    nearest.y = Math.max(limits[2], Math.min(limits[3], point.y));
    nearest.z = Math.max(limits[4], Math.min(limits[5], point.z));
    return nearest;
  }

  equals(other: { readonly isSet: boolean; readonly limits: ArrayLike<number> }): boolean {
    if (!this.isSet || !other.isSet) return this.isSet === other.isSet;
    for (let k = 0; k < 6; k++) if (this.limits[k] !== other.limits[k]) return false;
    return true;
  }
}
