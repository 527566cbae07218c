import type { AnyFrame, AnyView, Point3, Polygon, Rect } from '../index.js';
import { uncoveredPolygons } from './uncovered.js';

/** The part of the screen's short side by which a floating view is out of register when it shares nothing. */
const fullMismatch = 0.5;

/** How nearly two views show one picture, from 0 to 1. */
function registration({ width, height }: AnyFrame, a: AnyView, b: AnyView): number {
  let mismatch = 0;
  for (const [from, to] of [
    [a, b],
    [b, a],
  ]) {
    // Low on the screen, a 3D camera sees the ground.
    for (const point of [
      { x: 0, y: height },
      { x: width, y: height },
    ]) {
      const { x, y } = to.worldToScreen(from.screenToWorld(point) as Point3);
      mismatch = Math.max(mismatch, Math.hypot(x - point.x, y - point.y));
    }
  }
  return Math.max(0, 1 - mismatch / (fullMismatch * Math.min(width, height)));
}

/** How nearly each of `views` has merged with one of them, from 0 to 1, directly or through others. */
function closenessTo(
  frame: AnyFrame,
  views: readonly AnyView[],
  view: AnyView,
): Map<AnyView | undefined, number> {
  const links = frame.dividers.map(({ players, strength }) => ({
    ends: players.map((player): AnyView | undefined => frame.viewOf(player)),
    weight: 1 - strength,
  }));
  // A view that floats has no dividers.
  for (const [index, a] of views.entries())
    for (const b of a.overlay ? views.slice(0, index) : [])
      links.push({ ends: [a, b], weight: registration(frame, a, b) });

  const closeness = new Map<AnyView | undefined, number>();
  const reach = (from: AnyView | undefined, weight: number): void => {
    if (!(weight > (closeness.get(from) ?? 0))) return;
    closeness.set(from, weight);
    for (const { ends, weight: link } of links)
      if (ends.includes(from)) reach(ends[ends[0] === from ? 1 : 0], Math.min(weight, link));
  };
  reach(view, 1);
  return closeness;
}

/** Sums the area of polygons, and their first and second moments along each axis. */
class Moments {
  area = 0;
  readonly first = { x: 0, y: 0 };
  readonly second = { x: 0, y: 0 };

  add(polygon: Polygon): void {
    for (const [index, a] of polygon.entries()) {
      const b = polygon[(index + 1) % polygon.length];
      const area = (a.x * b.y - b.x * a.y) / 2;
      this.area += area;
      for (const axis of ['x', 'y'] as const) {
        this.first[axis] += (area * (a[axis] + b[axis])) / 3;
        this.second[axis] += (area * (a[axis] ** 2 + a[axis] * b[axis] + b[axis] ** 2)) / 6;
      }
    }
  }

  /** The rectangle that has the same centre, and the same variance along each axis. */
  toRect(): Rect {
    const [[x, width], [y, height]] = (['x', 'y'] as const).map((axis) => {
      const mean = this.first[axis] / this.area;
      const length = Math.sqrt(Math.max(1, 12 * (this.second[axis] / this.area - mean ** 2)));
      return [mean - length / 2, length];
    });
    return { x, y, width, height };
  }
}

/**
 * The rectangle that stands for the screen in a view, for an effect such as a vignette. It is a rectangular view's box,
 * and has a slanted view's centre and spread. As views merge, theirs flow into one, so the effect shows no seam.
 */
export function effectBox(frame: AnyFrame, view: AnyView): Rect {
  // A minimap takes nothing from the view beneath.
  const views: readonly AnyView[] = view.follows ? [view] : frame.views.filter(({ follows }) => !follows);
  const closeness = closenessTo(frame, views, view);
  const weightOf = (each: AnyView): number => closeness.get(each) ?? 0;
  const closest = views.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a));
  const moments = new Moments();
  const box = { x: 0, y: 0, width: 0, height: 0 };
  // It blends the rectangles of the view alone, of the view with its closest neighbour, and so on.
  for (const [rank, each] of closest.entries()) {
    // What shows of a view changes smoothly even as another lifts off it, when its polygons jump.
    for (const polygon of uncoveredPolygons(each, views.slice(views.indexOf(each) + 1))) moments.add(polygon);
    const share = weightOf(each) - (rank + 1 < closest.length ? weightOf(closest[rank + 1]) : 0);
    const rect =
      moments.area < 1 ? { x: 0, y: 0, width: frame.width, height: frame.height } : moments.toRect();
    for (const key of ['x', 'y', 'width', 'height'] as const) box[key] += share * rect[key];
  }
  return box;
}
