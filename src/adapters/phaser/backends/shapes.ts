import { deviceBox, traceLines, traceView } from '../../../adapter/index.js';
import type { Frame, Rect, View } from '../../../index.js';
import type { Camera } from '../types.js';

/** Flat triangles on the canvas. */
export interface Triangles {
  /** Two numbers for each corner. */
  readonly positions: number[];
  /** For each corner, as `0xAARRGGBB`. */
  readonly colors: number[];
}

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where the views of a frame lie in a camera's viewport. */
export class ViewShapes {
  /** Whether one view fills the viewport, and so needs no clip. */
  readonly isWhole: boolean;
  readonly #camera: Camera;
  readonly #frame: Frame<unknown>;
  readonly #boxes: Rect[];

  constructor(camera: Camera, frame: Frame<unknown>) {
    const { views } = frame;
    this.#camera = camera;
    this.#frame = frame;
    this.#boxes = views.map((view) => deviceBox(frame, view, camera));
    this.isWhole = views.length === 1 && views[0].rectangular;
  }

  boxOf(view: View<unknown>): Rect {
    return this.#boxes[this.#frame.views.indexOf(view)];
  }

  /** The views that take pixels from this one. If both drew them, one would show wherever the other is transparent. */
  occludersOf(view: View<unknown>): View<unknown>[] {
    const { views } = this.#frame;
    const index = views.indexOf(view);
    return views.filter(
      (other, at) =>
        overlap(this.#boxes[index], this.#boxes[at]) &&
        (other.overlay ? at > index && other.opacity === 1 : at < index && !view.overlay),
    );
  }

  /** The shapes are grown, so that no crack opens between them. */
  trace(views: View<unknown>[]): Triangles {
    const camera = this.#camera;
    const triangles: Triangles = { positions: [], colors: [] };
    const corner = (x: number, y: number): void => {
      triangles.positions.push(camera.x + x, camera.y + y);
      triangles.colors.push(0xff000000);
    };
    for (const view of views) traceView(this.#frame, view, camera, corner, true);
    return triangles;
  }
}

export function lineTriangles(camera: Camera, frame: Frame<unknown>): Triangles {
  const triangles: Triangles = { positions: [], colors: [] };
  const byte = (channel: number): number => Math.round(255 * channel);
  traceLines(frame, camera, (x, y, alpha, color) => {
    const rgb = (byte(color[0]) << 16) | (byte(color[1]) << 8) | byte(color[2]);
    triangles.positions.push(camera.x + x, camera.y + y);
    triangles.colors.push(((byte(alpha * camera.alpha) << 24) | rgb) >>> 0);
  });
  return triangles;
}
