import { Confiner, hasWalls } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import { meanOf } from './overlay-launch.js';
import type { PreviousTiling, ViewCamera } from './view-camera.js';

const confiner = new Confiner();

/**
 * A view whose players teleport keeps its place on screen, and glides on from there. In a 2D level, where they stood
 * in it was the old walls' doing, so they move at once to where the new walls put them.
 */
export function respawn(camera: ViewCamera, previous: PreviousTiling, context: Context): void {
  const { leader, shift, scale } = camera;
  const members = camera.members.toArray();
  if (!hasWalls(leader.target, context) || !leader.framed.goal) return;
  if (!members.every(({ target, framed }) => target.hasTeleported && framed.goal === leader.framed.goal))
    return;
  const shapes = camera.isOverlay ? [camera.overlay.shape] : previous.piecesOf(camera);
  const corners = shapes.flatMap((shape) => shape.toPolygon());
  if (corners.length === 0) return;
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];

  const aim = meanOf(members.map(({ target }) => ({ position: target.point })));
  const positionOf = ({ target: { point } } = leader) => ({
    x: shift.x + scale * (point.x - aim.x),
    y: shift.y + scale * (point.y - aim.y),
  });
  confiner.load(camera.members, leader.bounds.limits, camera, context);
  confiner.setRegion({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y });
  confiner.solve(positionOf());
  aim.x -= confiner.correction.x / scale;
  aim.y -= confiner.correction.y / scale;
  for (const member of members) {
    Object.assign(member.position, positionOf(member));
    member.previousPosition.copy(member.position);
    member.fromAim.set(member.target.point.x - aim.x, member.target.point.y - aim.y, 0);
  }
}
