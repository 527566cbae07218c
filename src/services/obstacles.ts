import type { Frame, ScreenView } from '../views/types.js';
import { Convex, HalfPlane } from '../geometry/convex.js';
import type { Polygon, Rect } from '../geometry/types.js';
import { Box } from '../geometry/vector.js';
import { notNegative, shape } from '../support/checks.js';
import { clear, Pool } from '../support/lists.js';
import { haveSamePlayers } from './positions.js';

/** Screen units to keep clear along each edge of the screen, as for a notch or a television's overscan. */
export interface SafeArea {
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
}

export const checkSafeArea = (value: unknown, name: string): void =>
  shape({ top: notNegative, right: notNegative, bottom: notNegative, left: notNegative })(value, name);

/** A convex part of the screen: the points that are in all of its half-planes. */
export type Obstacle = Pool<HalfPlane>;

const outline = new Convex();
const extent = new Box();

/**
 * All that is not a view's own visible part of the screen. A view may be any union of polygons, under any insets,
 * but what surrounds it is always a list of convex things, which are easy to keep clear of.
 */
export class Obstacles extends Pool<Obstacle> {
  /** The part of the view's box that is in the safe area. Obstacles beyond it are left out. */
  readonly freeBox = new Box();

  constructor() {
    super(() => new Pool(() => new HalfPlane()));
  }

  surround(frame: Frame<unknown, ScreenView<unknown>>, view: ScreenView<unknown>, safe: SafeArea): void {
    const { freeBox } = this;
    const { box } = view;
    freeBox.x = Math.max(box.x, safe.left ?? 0);
    freeBox.y = Math.max(box.y, safe.top ?? 0);
    freeBox.width = Math.min(box.x + box.width, frame.width - (safe.right ?? 0)) - freeBox.x;
    freeBox.height = Math.min(box.y + box.height, frame.height - (safe.bottom ?? 0)) - freeBox.y;
    clear(this.items);
    let isAbove = false;
    for (const other of frame.views) {
      if (other === view) isAbove = true;
      else if ((isAbove || !view.overlay) && !haveSamePlayers(view, other)) {
        for (const polygon of other.polygons) this.#addPolygon(polygon);
      }
    }
    if (view.overlay && !view.rectangular && view.polygons.length > 0) this.#addOutside(view.polygons[0]);
  }

  addRect(rect: Readonly<Rect>): Obstacle {
    const obstacle = this.#add();
    for (let side = 0; side < 4; side++) setToSide(obstacle.next(), rect, side);
    return obstacle;
  }

  /** Makes what lies beyond each side of `freeBox` an obstacle too. */
  addSides(): void {
    for (let side = 0; side < 4; side++) {
      const plane = this.#add().next();
      setToSide(plane, this.freeBox, side);
      plane.oppose(plane);
    }
  }

  #add(): Obstacle {
    const obstacle = this.next();
    clear(obstacle.items);
    return obstacle;
  }

  #addPolygon(polygon: Polygon): void {
    const { freeBox } = this;
    outline.setPolygon(polygon);
    outline.measureBox();
    const { left, top, right, bottom } = outline;
    if (
      left >= freeBox.x + freeBox.width ||
      right <= freeBox.x ||
      top >= freeBox.y + freeBox.height ||
      bottom <= freeBox.y
    )
      return;
    extent.x = left;
    extent.y = top;
    extent.width = right - left;
    extent.height = bottom - top;
    // With the sides of its box among its planes, an obstacle grown by a rectangle is exact.
    const obstacle = this.addRect(extent);
    for (let k = 0; k < outline.count; k++) {
      const plane = obstacle.next();
      outline.edge(k, plane);
      if (plane.x * plane.y === 0) obstacle.items.pop();
    }
  }

  #addOutside(polygon: Polygon): void {
    outline.setPolygon(polygon);
    for (let k = 0; k < outline.count; k++) {
      const plane = this.#add().next();
      outline.edge(k, plane);
      plane.oppose(plane);
      if (plane.x === 0 && plane.y === 0) this.items.pop();
    }
  }
}

/** The sides are right, bottom, left and top. */
function setToSide(plane: HalfPlane, rect: Readonly<Rect>, side: number): void {
  plane.x = side === 0 ? 1 : side === 2 ? -1 : 0;
  plane.y = side === 1 ? 1 : side === 3 ? -1 : 0;
  plane.offset = plane.x * rect.x + plane.y * rect.y;
  if (side < 2) plane.offset += plane.x * rect.width + plane.y * rect.height;
}
