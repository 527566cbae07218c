import type { Rect } from '../geometry/types.js';
import type { Vector3 } from '../geometry/vector.js';
import { Ease } from '../motion/ease.js';
import type { Bounds3D } from '../options/camera-types.js';
import { reject } from '../support/checks.js';
import type { Stage } from '../stage.js';

/** Bounds that move by fewer screens a second than this are scrolling, and are followed exactly. */
const SCROLLING = 2;
/** Stands for no limit. Sums of it stay finite. */
const OPEN = 1e200;

const wanted = new Float64Array(6);

/** Reads bounds into `wanted`. */
function read(bounds: Readonly<Rect> | Bounds3D, isFlat: boolean): void {
  if (isFlat) {
    const { x, y, width, height } = bounds as Rect;
    wanted[0] = x;
    wanted[1] = x + width;
    wanted[2] = y;
    wanted[3] = y + height;
    wanted[4] = wanted[5] = 0;
  } else {
    const { min, max } = bounds as Bounds3D;
    wanted[0] = min.x ?? -OPEN;
    wanted[1] = max.x ?? OPEN;
    wanted[2] = min.y ?? -OPEN;
    wanted[3] = max.y ?? OPEN;
    wanted[4] = min.z ?? -OPEN;
    wanted[5] = max.z ?? OPEN;
  }
  for (let k = 0; k < 6; k += 2) {
    if (!(wanted[k] <= wanted[k + 1]))
      reject('bounds', 'numbers that enclose some space', bounds, RangeError);
    wanted[k] = Math.max(-OPEN, wanted[k]);
    wanted[k + 1] = Math.min(OPEN, wanted[k + 1]);
  }
}

/** The bounds that one player is in. */
export class Level {
  isSet = false;
  /** The least and the most x, y and z. */
  readonly limits = new Float64Array(6);
  /** After a change of room, the walls that cameras keep to slide over, by channel `k + 1` for limit `k`. */
  readonly ease = new Ease(7);

  /** Returns whether the bounds jumped. With `isCut`, the walls don't slide. */
  update(bounds: object | null | undefined, world: Vector3, isCut: boolean, stage: Stage): boolean {
    const { limits, ease } = this;
    const wasSet = this.isSet;
    if (!bounds) {
      this.isSet = false;
      return wasSet;
    }
    read(bounds as Rect, stage.isFlat);
    this.isSet = true;
    const screen = (stage.screen.width + stage.screen.height) / stage.pixelsPerUnit;
    let hasJumped = !wasSet;
    for (let k = 0; k < 6; k++)
      hasJumped ||= Math.abs(wanted[k] - limits[k]) > SCROLLING * screen * stage.seconds;
    for (let k = 0; k < 4 && hasJumped; k++) {
      // A wall that is out of sight sets out from just out of sight.
      const at = k < 2 ? world.x : world.y;
      const old = wasSet ? limits[k] + ease.offsets[k + 1] : k & 1 ? OPEN : -OPEN;
      const isOutOfSight = Math.abs(old - at) > screen;
      const start = isOutOfSight ? at + Math.sign(old - at) * screen : old;
      ease.offsets[k + 1] = isOutOfSight && Math.abs(wanted[k] - at) > screen ? 0 : start - wanted[k];
    }
    for (let k = 0; k < 6; k++) limits[k] = wanted[k];
    if (hasJumped) ease.restart(isCut ? 0 : stage.settings.transition);
    if (isCut) ease.finish();
    ease.advance(stage);
    return hasJumped;
  }

  /** A shared view reaches out to a player who has left the level. Once they part, its walls slide back from there. */
  slideBackFrom({ x, y }: Vector3, stage: Stage): void {
    const { limits, ease } = this;
    for (let k = 0; k < 4 && this.isSet; k++) {
      const beyond = (k < 2 ? x : y) - limits[k];
      if ((k & 1 ? 1 : -1) * (beyond - ease.offsets[k + 1]) <= 0) continue;
      ease.offsets[k + 1] = beyond;
      ease.restart(stage.duration);
    }
  }

  isSameAs(other: Level): boolean {
    if (!this.isSet || !other.isSet) return this.isSet === other.isSet;
    for (let k = 0; k < 6; k++) if (this.limits[k] !== other.limits[k]) return false;
    return true;
  }
}
