import type { Context } from '../context/context.js';
import type { ReadOnly } from '../support/read-only.js';
import { PerTarget } from '../targets/target.js';
import type { Cameras } from '../transition/cameras.js';
import type { ViewCamera } from '../transition/view-camera.js';
import type { Behaviour } from './behaviour.js';

/** Pixels under which a camera is still, and within which two cameras are one. */
const STILL = 1e-6;
const ALIKE = 0.5;

/**
 * The `pixelPerfect` option: shifts a 2D camera so that the world's origin falls on a whole pixel. Rounding that alone
 * would make a followed player, drawn at a rounded position, flicker between two pixels. So their places on screen and
 * in the world are rounded separately, and the result may only move the way that the true camera does.
 */
export class PixelSnap implements Behaviour {
  /** Where the world's origin was on a target's screen: x and y exactly, then as snapped. */
  private readonly history = new PerTarget(() => new Float64Array(4).fill(NaN));

  begin({ settings }: Context): boolean {
    return settings.pixelSize > 0;
  }

  finish(context: Context, camera: ViewCamera, { active }: ReadOnly<Cameras>): void {
    const { shift, members } = camera;
    const { position, target } = camera.leader;
    const snap = this.history.of(target);
    const { world } = target;
    const { axisX, axisY } = target.orientation;
    const size = context.settings.pixelSize;
    const zoom = camera.scale * context.projection.pixelsPerUnit;
    for (let axis = 0; axis < 2; axis++) {
      const alongX = zoom * (axis === 0 ? axisX.x : axisX.y);
      const alongY = zoom * (axis === 0 ? axisY.x : axisY.y);
      const at = axis === 0 ? position.x : position.y;
      const exact = at - alongX * world.x - alongY * world.y;
      const drawn = size * (alongX * Math.round(world.x / size) + alongY * Math.round(world.y / size));
      const wanted = Math.round(Math.round(at + STILL) - drawn);
      const motion = exact - snap[axis];
      const old = snap[axis + 2];
      let snapped = motion > 0 ? Math.max(old, wanted) : Math.min(old, wanted);
      if (Math.abs(motion) < STILL) snapped = old;
      if (!(Math.abs(snapped - exact) <= (size * zoom) / 2 + 1)) snapped = wanted;
      for (let k = 0; active[k] !== camera; k++) {
        const other = this.history.of(active[k].leader.target);
        if (Math.abs(other[axis] - exact) < ALIKE) snapped = other[axis + 2];
      }
      snap[axis] = exact;
      snap[axis + 2] = snapped;
      if (axis === 0) shift.x += snapped - exact;
      else shift.y += snapped - exact;
    }
    for (let k = 1; k < members.length; k++) this.history.of(members[k].target).set(snap);
    camera.correct(context);
  }
}
