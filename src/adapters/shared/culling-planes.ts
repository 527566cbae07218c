import type { Frame3D, View3D } from '../../views/types.js';
import type { HalfPlane } from '../../geometry/convex.js';
import type { Point3 } from '../../geometry/types.js';
import { visitBoundingEdges } from './bounding-edges.js';

/** Takes a plane that keeps the world points where `normal·point + constant >= 0`. The normal has unit length. */
export type PlaneSink = (normal: Readonly<Point3>, constant: number) => void;

const normal = { x: 0, y: 0, z: 0 };

/** The planes, in the world, round all that a view shows and `margin` screen units more. */
export function cullingPlanes(
  frame: Frame3D<unknown>,
  view: View3D<unknown>,
  margin: number,
  sink: PlaneSink,
): void {
  visitBoundingEdges(view, (edge) => addEdge(frame, view, edge, margin, sink));
}

function addEdge(
  { width, height }: Frame3D<unknown>,
  view: View3D<unknown>,
  edge: Readonly<HalfPlane>,
  margin: number,
  sink: PlaneSink,
): void {
  const { position, right, up, forward, scale, shift, projection } = view.camera;
  const fromAxis = edge.offset + margin - edge.x * (width / 2 + shift.x) - edge.y * (height / 2 + shift.y);
  const slope = projection === 'perspective' ? fromAxis / scale : 0;
  const length = Math.hypot(1, slope);
  normal.x = (slope * forward.x - edge.x * right.x + edge.y * up.x) / length;
  normal.y = (slope * forward.y - edge.x * right.y + edge.y * up.y) / length;
  normal.z = (slope * forward.z - edge.x * right.z + edge.y * up.z) / length;
  const aside = projection === 'perspective' ? 0 : fromAxis / scale;
  sink(normal, aside - normal.x * position.x - normal.y * position.y - normal.z * position.z);
}
