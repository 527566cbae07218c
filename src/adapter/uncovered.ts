import { clipPolygon, type Polygon, type ScreenView, type Size } from '../index.js';
import { traceView } from './view-triangles.js';

/** The convex pieces of one convex polygon that lie outside another. */
function subtract(polygon: Polygon, hole: Polygon): Polygon[] {
  const pieces = hole.map((point, index) => {
    const next = hole[(index + 1) % hole.length];
    const angle = Math.atan2(next.y - point.y, next.x - point.x);
    const [x, y] = [-Math.sin(angle), Math.cos(angle)];
    const outside = clipPolygon(polygon, { point, normal: { x, y } });
    polygon = clipPolygon(polygon, { point, normal: { x: -x, y: -y } });
    return outside;
  });
  return pieces.filter((piece) => piece.length > 0);
}

/** The convex pieces of a view that none of the `later` views covers. */
export function uncoveredPolygons(
  view: ScreenView<unknown>,
  later: readonly ScreenView<unknown>[],
): readonly Polygon[] {
  let pieces = view.polygons;
  for (const hole of later.flatMap(({ overlay, polygons }) => (overlay ? polygons : [])))
    pieces = pieces.flatMap((piece) => subtract(piece, hole));
  return pieces;
}

/**
 * Makes triangles that cover the rest of the screen, as `traceView` does a view. They reach half a pixel into the view,
 * so trace that after them. Under the view's scissor they are few pixels to draw.
 */
export function traceOutside(
  frame: Size,
  view: ScreenView<unknown>,
  target: Size,
  corner: (x: number, y: number) => void,
): void {
  const { width: x, height: y } = frame;
  let polygons: Polygon[] = [
    [
      { x: 0, y: 0 },
      { x, y: 0 },
      { x, y },
      { x: 0, y },
    ],
  ];
  for (const hole of view.polygons) polygons = polygons.flatMap((piece) => subtract(piece, hole));
  traceView(frame, { polygons } as unknown as ScreenView<unknown>, target, corner, true);
}
