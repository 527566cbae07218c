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

/** A CSS `clip-path` for the part of a view that none of the `later` views covers. */
export function clipPathOf(view: ScreenView<unknown>, later: readonly ScreenView<unknown>[]): string {
  let pieces = view.polygons;
  for (const hole of later.flatMap(({ overlay, polygons }) => (overlay ? polygons : [])))
    pieces = pieces.flatMap((piece) => subtract(piece, hole));
  const outlines = pieces.map((piece) => `M${piece.map(({ x, y }) => `${x} ${y}`).join()}Z`);
  // An empty path is invalid, and would leave the last one in force.
  return `path("${outlines.join('') || 'M0 0'}")`;
}
