import { finite, isObject, notNegative, reject } from '../support/checks.js';
import { Convex, HalfPlane } from './convex.js';
import { PowerSite, tracePowerCells } from './power-diagram.js';
import type { Point, Polygon, Rect } from './types.js';

/** A line through `point`. Its unit `normal` points from the first of two sites toward the second. */
export interface Bisector {
  readonly point: Readonly<Point>;
  readonly normal: Readonly<Point>;
}

function checkPoint(point: unknown, name: string): void {
  if (!isObject(point)) reject(name, 'a point', point);
  finite(point.x, `${name}.x`);
  finite(point.y, `${name}.y`);
}

/** The perpendicular bisector of two points; none if they coincide. */
export function bisector(a: Readonly<Point>, b: Readonly<Point>): Bisector | undefined {
  checkPoint(a, 'a');
  checkPoint(b, 'b');
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  if (length === 0) return undefined;
  return {
    point: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
    normal: { x: (b.x - a.x) / length, y: (b.y - a.y) / length },
  };
}

/** A point's distance from a bisector: negative on the first site's side, positive on the second's. */
export function sideOf(line: Bisector, point: Readonly<Point>): number {
  return (point.x - line.point.x) * line.normal.x + (point.y - line.point.y) * line.normal.y;
}

/** Where a segment crosses a bisector; none if it is parallel to it, or ends short of it. */
export function intersectSegment(
  line: Bisector,
  from: Readonly<Point>,
  to: Readonly<Point>,
): Point | undefined {
  const start = sideOf(line, from);
  const change = start - sideOf(line, to);
  const part = start / change;
  const isParallel = Math.abs(change) <= 1e-12 * Math.hypot(to.x - from.x, to.y - from.y);
  if (isParallel || !(part >= 0 && part <= 1)) return undefined;
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}

/** The part of a polygon on the first site's side of a bisector (Sutherland-Hodgman). It may be empty. */
export function clipPolygon(polygon: Polygon, line: Bisector): Polygon {
  const shape = new Convex();
  shape.setPolygon(polygon);
  const { x, y } = line.normal;
  shape.clip(Object.assign(new HalfPlane(), { x, y, offset: x * line.point.x + y * line.point.y }));
  return shape.toPolygon();
}

/** For each site, the part of `bounds` that is nearest to it. Of sites that coincide, the first gets the cell. */
export function voronoiCells(sites: readonly Readonly<Point>[], bounds: Readonly<Rect>): Polygon[] {
  for (const [index, site] of sites.entries()) checkPoint(site, `sites[${index}]`);
  checkPoint(bounds, 'bounds');
  notNegative(bounds.width, 'bounds.width');
  notNegative(bounds.height, 'bounds.height');
  // From the corner of the bounds, so that squares keep their precision far from the origin.
  const powerSites = sites.map((site, index) => {
    const [x, y] = [site.x - bounds.x, site.y - bounds.y];
    const isRepeat = sites.findIndex((other) => other.x === site.x && other.y === site.y) < index;
    return Object.assign(new PowerSite(), {
      x,
      y,
      offset: isRepeat ? Number.MAX_VALUE : (x * x + y * y) / 2,
    });
  });
  tracePowerCells(powerSites, { x: 0, y: 0, width: bounds.width, height: bounds.height });
  return powerSites.map(({ cell }) =>
    cell.toPolygon().map(({ x, y }) => ({ x: x + bounds.x, y: y + bounds.y })),
  );
}
