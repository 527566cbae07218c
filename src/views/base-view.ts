import { isInPolygon, type Convex } from '../geometry/convex.js';
import type { Point, Polygon } from '../geometry/types.js';
import { Box, Vector } from '../geometry/vector.js';
import { clear, Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { ScreenView } from './types.js';

/** A view's players and its part of the screen. A subclass adds the camera. */
export class BaseView implements ScreenView<unknown> {
  readonly players: unknown[] = [];
  follows: object | undefined = undefined;
  readonly polygons: Polygon[] = [];
  readonly box = new Box();
  rectangular = true;
  overlay = false;
  opacity = 1;
  private readonly cornerPools = new Pool(() => new Pool(() => new Vector()));

  constructor(readonly id: number) {}

  contains(point: Readonly<Point>): boolean {
    for (const polygon of this.polygons) if (isInPolygon(point, polygon)) return this.box.width > 0;
    return false;
  }

  /** @internal */
  begin(): void {
    clear(this.players);
    clear(this.polygons);
    clear(this.cornerPools.items);
  }

  /** @internal */
  addPolygon({ corners, count }: ReadOnly<Convex>): void {
    if (count === 0) return;
    const pool = this.cornerPools.next();
    clear(pool.items);
    for (let k = 0; k < count; k++) {
      const corner = pool.next();
      corner.x = corners[3 * k];
      corner.y = corners[3 * k + 1];
    }
    this.polygons.push(pool.items);
  }

  /** @internal */
  end(): void {
    let left = Infinity;
    let top = Infinity;
    let right = 0;
    let bottom = 0;
    let twiceArea = 0;
    for (const polygon of this.polygons) {
      for (let k = 0, from = polygon[polygon.length - 1]; k < polygon.length; from = polygon[k++]) {
        const { x, y } = polygon[k];
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
        twiceArea += from.x * y - x * from.y;
      }
    }
    const { box } = this;
    box.x = Math.min(left, right);
    box.y = Math.min(top, bottom);
    box.width = right - box.x;
    box.height = bottom - box.y;
    this.rectangular = box.width * box.height - twiceArea / 2 < 1e-3;
  }
}
