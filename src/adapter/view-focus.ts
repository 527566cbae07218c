import type { Frame3D, Point3, Size, View3D } from '../index.js';

/** A sphere in the world. */
export interface ViewFocus extends Point3 {
  radius: number;
}

/** A view lies about its camera's axis, but the tip of a slanted one reaches farther than half a screen. */
const spread = 1.2;
/** By default the sphere ends at this many times the players' distance from the camera. */
const usualDepths = 4;
/** World units that count as the players' distance, at the least, for a camera that may be in a player's head. */
const leastOwnDepth = 10;
/** The radius changes in steps, this many to a doubling, so that the texels of a shadow map can hold still. */
const steps = 8;

/**
 * A sphere round the ground that a view shows, as far as `distance` world units from its camera, to fit a shadow map
 * to. It depends only on the camera, so views have the same one as they merge.
 */
export function viewFocus(frame: Frame3D<unknown>, view: View3D<unknown>, distance?: number): ViewFocus {
  const { position, forward, shift, own } = view.camera;
  const depthOf = ({ x, y, z }: Readonly<Point3>): number =>
    (x - position.x) * forward.x + (y - position.y) * forward.y + (z - position.z) * forward.z;
  const screenPoint = (across: number, down: number) => ({
    x: ((1 + spread * across) * frame.width) / 2 + shift.x,
    y: ((1 + spread * down) * frame.height) / 2 + shift.y,
  });
  const depth = own
    ? Math.max(leastOwnDepth, depthOf(frame.positionOf(view.players[0]) ?? position))
    : depthOf(view.screenToWorld(screenPoint(0, 0)));
  const farthest = distance ?? usualDepths * depth;
  const isPerspective = view.camera.projection === 'perspective';
  // The plane of a player who is as high as their camera tells nothing of where the ground is.
  const nearest = isPerspective ? (own ? depth : 0) : -farthest;

  const corners = [-1, 1].flatMap((across) =>
    [-1, 1].map((down): Readonly<Point3> => {
      const point = screenPoint(across, down);
      const { origin, direction } = view.screenToRay(point);
      const cornerDepth = Math.min(farthest, Math.max(nearest, depthOf(view.screenToWorld(point))));
      const along =
        cornerDepth / (direction.x * forward.x + direction.y * forward.y + direction.z * forward.z);
      return {
        x: origin.x + along * direction.x,
        y: origin.y + along * direction.y,
        z: origin.z + along * direction.z,
      };
    }),
  );
  // What stands on the ground comes toward the camera.
  if (isPerspective) corners.push(position);
  const middle = (axis: keyof Point3): number =>
    corners.reduce((sum, each) => sum + each[axis], 0) / corners.length;
  const [x, y, z] = [middle('x'), middle('y'), middle('z')];
  const radius = Math.max(...corners.map((each) => Math.hypot(each.x - x, each.y - y, each.z - z)));
  return { x, y, z, radius: 2 ** (Math.ceil(steps * Math.log2(radius)) / steps) };
}

/**
 * How many times as wide as the screen's a lens with no shift must be, for the cone through its corners to hold a view.
 * It changes in steps, so a shadow map that is fitted to such a lens holds still as dividers turn. It is at least 1
 * for a view that can merge, so that the map is the same after a merge.
 */
export function centredSpread({ width, height }: Size, { camera, polygons }: View3D<unknown>): number {
  const [x, y] = [width / 2 + camera.shift.x, height / 2 + camera.shift.y];
  const farthest = Math.max(...polygons.flat().map((corner) => Math.hypot(corner.x - x, corner.y - y)));
  // A centred view of the whole screen must not step up through rounding error.
  const doublings = Math.ceil(4 * Math.log2((2 * farthest) / Math.hypot(width, height)) - 0.1) / 4;
  return 2 ** (camera.own ? doublings : Math.max(0, doublings));
}
