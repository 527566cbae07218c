import { Convex, HalfPlane } from '../geometry/convex.js';
import type { Point, Point3, Rect, ScreenView, Size, View, View3D } from '../index.js';

/** A half-plane of the screen: the points where `point.x * x + point.y * y <= offset`. `(x, y)` has unit length. */
export interface Edge {
  readonly x: number;
  readonly y: number;
  readonly offset: number;
}

/** What is read of a view to find its edges. */
export type Outlined = Pick<ScreenView<unknown>, 'box' | 'polygons'> & Partial<ScreenView<unknown>>;

/** Screen units by which a view's pixels may lie past its polygons. Add it to the margin for culling. */
export const viewOverhang = 2;

/** In screen units: corners that differ only by rounding error lie on one edge. */
const tolerance = 0.01;

const shape = new Convex();
const edge = new HalfPlane();
const normal = { x: 0, y: 0, z: 0 };

/**
 * Visits half-planes that each hold all of a view: its slanted edges, and then those of its box. The edge is valid
 * only during the call.
 */
export function visitBoundingEdges(view: Outlined, visit: (edge: Edge) => void): void {
  const { polygons } = view;
  // An overlay's rounded corners would add many edges, and cull next to nothing.
  if (!view.rectangular && !view.overlay) {
    for (const polygon of polygons) {
      shape.setPolygon(polygon);
      for (let k = 0; k < shape.count; k++) {
        shape.edge(k, edge);
        if (edge.x * edge.y !== 0 && polygons.flat().every(isWithinEdge)) visit(edge);
      }
    }
  }
  shape.setRect(view.box);
  for (let k = 0; k < 4; k++) {
    shape.edge(k, edge);
    if (edge.x + edge.y !== 0) visit(edge);
  }
}

function isWithinEdge({ x, y }: Readonly<{ x: number; y: number }>): boolean {
  return edge.x * x + edge.y * y <= edge.offset + tolerance;
}

/**
 * Visits the planes, in the world, round all that a 3D view shows and `margin` screen units more. Each keeps the points
 * where `normal·point + constant >= 0`. The normal has unit length, and is valid only during the call.
 */
export function cullingPlanes(
  { width, height }: Size,
  view: Outlined & Pick<View3D<unknown>, 'camera'>,
  margin: number,
  visit: (normal: Readonly<Point3>, constant: number) => void,
): void {
  if (margin === Infinity) return;
  const { position, right, up, forward, scale, shift, projection } = view.camera;
  visitBoundingEdges(view, ({ x, y, offset }) => {
    const fromAxis = (offset + margin - x * (width / 2 + shift.x) - y * (height / 2 + shift.y)) / scale;
    const slope = projection === 'perspective' ? fromAxis : 0;
    const length = Math.hypot(1, slope);
    let constant = fromAxis - slope;
    for (const axis of ['x', 'y', 'z'] as const) {
      normal[axis] = (slope * forward[axis] - x * right[axis] + y * up[axis]) / length;
      constant -= normal[axis] * position[axis];
    }
    visit(normal, constant);
  });
}

/** The part of a 2D world that a view draws. Unlike `sees`, it works out the view's edges once, for many tests. */
export class CullingRegion {
  /** Three numbers for each: it holds the world points where `first·x + second·y <= third`, in screen units. */
  readonly #edges: number[] = [];

  /**
   * `margin` is the screen units by which the picture may be off, as through rounding. `reach` is that of any effect
   * on the view. At `Infinity` the region is the whole screen, and the margin.
   */
  constructor({ width, height }: Size, view: View<unknown>, margin: number, reach = 0) {
    const { a, b, c, d, e, f } = view.transform;
    if (reach < Infinity) margin += reach;
    const part = reach < Infinity ? view : { box: { x: 0, y: 0, width, height }, polygons: [] };
    // The box's edges reject the most, so they go first.
    visitBoundingEdges(part, ({ x, y, offset }) =>
      this.#edges.unshift(x * a + y * b, x * c + y * d, offset + margin - x * e - y * f),
    );
  }

  /**
   * Whether a box in the world may show, given its centre, half its size, and the screen units by which effects
   * spread it along each axis. One with a NaN in it may.
   */
  touches(x: number, y: number, halfWidth: number, halfHeight: number, spread = 0): boolean {
    const edges = this.#edges;
    for (let at = 0; at < edges.length; at += 3) {
      const radius = Math.abs(edges[at]) * halfWidth + Math.abs(edges[at + 1]) * halfHeight;
      if (edges[at] * x + edges[at + 1] * y - radius > edges[at + 2] + Math.SQRT2 * spread) return false;
    }
    return true;
  }
}

/** The rectangle round some points, and `margin` more on each side. */
export function boundingRect(points: readonly Readonly<Point>[], margin = 0): Rect {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
