import { Fence } from '../camera/fence.js';
import type { Convex } from '../geometry/convex.js';
import { Box, Vector } from '../geometry/vector.js';
import type { Stage } from '../stage.js';
import type { Shot } from './shot.js';
import type { Tiling } from './tiling.js';

const fence = new Fence();
const region = new Box();

/**
 * A view whose players teleport keeps its place on screen, and glides on from there. In a 2D level, where they stood
 * in it was the old walls' doing, so they move at once to where the new walls put them.
 */
export function respawn(shot: Shot, tiling: Tiling, stage: Stage): void {
  const { leader, shift, scale } = shot;
  const members = shot.members.toArray();
  if (!stage.isFlat || !leader.level.isSet || !leader.group) return;
  if (!members.every((seat) => seat.hasTeleported && seat.group === leader.group)) return;
  const shapes = shot.isFloating ? [shot.shape] : tiling.piecesOf(shot);
  if (!enbox(shapes)) return;

  const middle = new Vector();
  for (const { point } of members) {
    middle.x += point.x / members.length;
    middle.y += point.y / members.length;
  }
  const standOf = ({ point } = leader) => ({
    x: shift.x + scale * (point.x - middle.x),
    y: shift.y + scale * (point.y - middle.y),
  });
  fence.load(shot.members, shot, true, stage);
  fence.setRegion(region);
  fence.solve(standOf());
  middle.x -= fence.nudge.x / scale;
  middle.y -= fence.nudge.y / scale;
  for (const seat of members) {
    Object.assign(seat.stand, standOf(seat));
    seat.aim.set(seat.point.x - middle.x, seat.point.y - middle.y, 0);
  }
}

/** Sets `region` round some shapes, and returns whether there are any. */
function enbox(shapes: readonly Convex[]): boolean {
  const corners = shapes.flatMap((shape) => shape.toPolygon());
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  region.x = Math.min(...xs);
  region.y = Math.min(...ys);
  region.width = Math.max(...xs) - region.x;
  region.height = Math.max(...ys) - region.y;
  return corners.length > 0;
}
