import type { Shot } from '../motion/shot.js';
import type { Stage } from '../stage.js';
import type { Refill } from '../support/lists.js';

/** Pixels under which a camera is still, and within which two cameras are one. */
const STILL = 1e-6;
const ALIKE = 0.5;

/**
 * Shifts a 2D shot so that the world's origin falls on a whole pixel. Rounding that alone would make a followed
 * player, drawn at a rounded position, flicker between two pixels. So their stand and their position are rounded
 * separately, and the result may only move the way that the true camera does.
 */
export function snapToPixels(shots: Refill<Shot>, index: number, stage: Stage): void {
  const shot = shots.items[index];
  const { snap, shift } = shot;
  const { stand, world, axisX, axisY } = shot.leader;
  const size = stage.settings.pixelSize;
  const zoom = shot.scale * stage.pixelsPerUnit;
  for (let axis = 0; axis < 2; axis++) {
    const alongX = zoom * (axis === 0 ? axisX.x : axisX.y);
    const alongY = zoom * (axis === 0 ? axisY.x : axisY.y);
    const at = axis === 0 ? stand.x : stand.y;
    const exact = at - alongX * world.x - alongY * world.y;
    const drawn = size * (alongX * Math.round(world.x / size) + alongY * Math.round(world.y / size));
    const wanted = Math.round(Math.round(at + STILL) - drawn);
    const motion = exact - snap[axis];
    const old = snap[axis + 2];
    let snapped = motion > 0 ? Math.max(old, wanted) : Math.min(old, wanted);
    if (Math.abs(motion) < STILL) snapped = old;
    if (!(Math.abs(snapped - exact) <= (size * zoom) / 2 + 1)) snapped = wanted;
    for (let k = 0; k < index; k++) {
      if (Math.abs(shots.items[k].snap[axis] - exact) < ALIKE) snapped = shots.items[k].snap[axis + 2];
    }
    snap[axis] = exact;
    snap[axis + 2] = snapped;
    if (axis === 0) shift.x += snapped - exact;
    else shift.y += snapped - exact;
  }
}
