import { BaseView } from './base-view.js';
import type { Camera, Transform, View } from './types.js';
import type { Point, Rect } from '../geometry/types.js';
import { Box, Vector } from '../geometry/vector.js';

const inWorld = new Vector();

class LiveCamera implements Camera {
  x = 0;
  y = 0;
  zoom = 1;
  rotation = 0;
}

class Matrix implements Transform {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;
}

export class LiveView2D extends BaseView implements View<unknown> {
  readonly camera = new LiveCamera();
  readonly transform = new Matrix();
  readonly #bounds = new Box();

  get worldBounds(): Readonly<Rect> {
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    for (const polygon of this.polygons) {
      for (const corner of polygon) {
        const { x, y } = this.screenToWorld(corner, inWorld);
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
      }
    }
    const bounds = this.#bounds;
    bounds.x = left <= right ? left : this.camera.x;
    bounds.y = left <= right ? top : this.camera.y;
    bounds.width = Math.max(0, right - left);
    bounds.height = Math.max(0, bottom - top);
    return bounds;
  }

  parallax(factor: number | Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    out.x = this.camera.x * (1 - (typeof factor === 'number' ? factor : factor.x));
    out.y = this.camera.y * (1 - (typeof factor === 'number' ? factor : factor.y));
    return out;
  }

  worldToScreen({ x, y }: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    const { a, b, c, d, e, f } = this.transform;
    out.x = a * x + c * y + e;
    out.y = b * x + d * y + f;
    return out;
  }

  screenToWorld({ x, y }: Readonly<Point>, out: Point = { x: 0, y: 0 }): Point {
    const { a, b, c, d, e, f } = this.transform;
    const determinant = a * d - b * c;
    // Adding 0 turns -0 into 0.
    out.x = (d * (x - e) - c * (y - f)) / determinant + 0;
    out.y = (a * (y - f) - b * (x - e)) / determinant + 0;
    return out;
  }
}
