import { clipPolygon, type Polygon, type ScreenView } from '../index.js';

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
