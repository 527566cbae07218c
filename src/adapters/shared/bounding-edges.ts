import type { ScreenView } from '../../views/types.js';
import { Convex, HalfPlane } from '../../geometry/convex.js';

/** In screen units: corners that differ only by rounding error lie on one edge. */
const tolerance = 0.01;

const shape = new Convex();
const edge = new HalfPlane();

/** Visits half-planes of the screen that each hold all of a view: its slanted edges, and then those of its box. */
export function visitBoundingEdges(
  view: ScreenView<unknown>,
  visit: (edge: Readonly<HalfPlane>) => void,
): void {
  // An overlay's rounded corners would add many edges, and cull next to nothing.
  if (!view.rectangular && !view.overlay) {
    for (const polygon of view.polygons) {
      shape.setPolygon(polygon);
      for (let k = 0; k < shape.count; k++) {
        shape.edge(k, edge);
        if (edge.x * edge.y !== 0 && edgeHolds(view)) visit(edge);
      }
    }
  }
  shape.setRect(view.box);
  for (let k = 0; k < 4; k++) {
    shape.edge(k, edge);
    if (edge.x !== 0 || edge.y !== 0) visit(edge);
  }
}

function edgeHolds({ polygons }: ScreenView<unknown>): boolean {
  for (const polygon of polygons) {
    for (const { x, y } of polygon) if (edge.x * x + edge.y * y > edge.offset + tolerance) return false;
  }
  return true;
}
