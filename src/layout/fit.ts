import type { Rect } from '../geometry/types.js';
import type { Stage } from '../stage.js';
import type { Group } from './group.js';

/**
 * How far inside their view `count` players must stand, as a part of its size: to stay together, or to merge.
 * Both are near where the outermost would stand in strips of their own, so that cameras have little way to go.
 * With stated distances, only keeping them in view matters.
 */
export function marginFraction(count: number, isTogether: boolean, stage: Stage): number {
  if (stage.settings.byDistance) return isTogether ? 0.04 : 0.07;
  return isTogether ? 0.04 + 0.42 / count : 0.09 + 0.4 / count;
}

/** How much nearer or farther than the point it aims at a member may be, as a part of the rig's length. */
const DEPTH = { together: 0.45, apart: 0.36, stated: 0.7 };

export function fitsInDepth(group: Group, stage: Stage): boolean {
  const extra = stage.settings.byDistance ? DEPTH.stated - DEPTH.together : 0;
  const most = extra + (group.wasTogether ? DEPTH.together : DEPTH.apart);
  for (let k = 0; k < group.members.count; k++) {
    const depth = (group.members.items[k].point.z - group.mean.z) * stage.depthScale;
    if (depth < -most || depth > 2 * most) return false;
  }
  return true;
}

/** Whether a group fits in a rectangle that it has to itself. Sets its members' slack and margin. */
export function fitsInRect(group: Group, rect: Readonly<Rect>, stage: Stage): boolean {
  const { members } = group;
  const fraction = marginFraction(Math.max(2, members.count), group.wasTogether, stage);
  const margin = marginFraction(32, true, stage) * Math.min(rect.width, rect.height);
  let fits = fitsInDepth(group, stage);
  for (let k = 0; k < members.count; k++) {
    const seat = members.items[k];
    const across = Math.min(seat.goal.x - rect.x, rect.x + rect.width - seat.goal.x);
    const down = Math.min(seat.goal.y - rect.y, rect.y + rect.height - seat.goal.y);
    seat.slack = Math.min(across, down);
    seat.margin = margin;
    fits &&= across >= fraction * rect.width && down >= fraction * rect.height;
  }
  return fits;
}
