import { Box } from '../../../geometry/vector.js';
import type { Frame, View } from '../../../index.js';
import { readColor } from '../../shared/css-color.js';
import { traceLine } from '../../shared/line-triangles.js';
import { deviceBox, traceView, type TriangleSink } from '../../shared/view-triangles.js';
import type { Camera } from '../types.js';

/** Flat triangles on the canvas, traced in a camera's viewport. */
export class Triangles implements TriangleSink {
  /** Two numbers for each corner. */
  readonly positions: number[] = [];
  /** For each corner, as `0xAARRGGBB`. */
  readonly colors: number[] = [];
  readonly #camera: Camera;
  rgb = 0;
  alpha = 1;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  corner(x: number, y: number, coverage: number): void {
    this.positions.push(this.#camera.x + x, this.#camera.y + y);
    this.colors.push(((Math.round(255 * coverage * this.alpha) << 24) | this.rgb) >>> 0);
  }
}

/** Where the views of a frame lie in a camera's viewport. */
export class ViewShapes {
  readonly #camera: Camera;
  readonly #frame: Frame<unknown>;
  readonly #boxes: Box[];

  constructor(camera: Camera, frame: Frame<unknown>) {
    this.#camera = camera;
    this.#frame = frame;
    this.#boxes = frame.views.map((view) => {
      const box = new Box();
      deviceBox(view, camera.width / frame.width, camera.height / frame.height, box);
      return box;
    });
  }

  /** Whether one view fills the viewport, and so needs no clip. */
  get isWhole(): boolean {
    const { views } = this.#frame;
    return views.length === 1 && views[0].rectangular;
  }

  boxOf(view: View<unknown>): Box {
    return this.#boxes[this.#frame.views.indexOf(view)];
  }

  /** The views that take pixels from this one. If both drew them, one would show wherever the other is clear. */
  blockersOf(view: View<unknown>): View<unknown>[] {
    const { views } = this.#frame;
    const index = views.indexOf(view);
    return views.filter(
      (other, at) =>
        this.#boxes[index].overlaps(this.#boxes[at]) &&
        (other.overlay ? at > index && other.opacity === 1 : at < index && !view.overlay),
    );
  }

  /** The shapes are grown, so that no crack opens between them. */
  trace(views: View<unknown>[]): Triangles {
    const { width, height } = this.#camera;
    const frame = this.#frame;
    const triangles = new Triangles(this.#camera);
    const within = { x: 0, y: 0, width, height };
    for (const view of views)
      traceView(view, width / frame.width, height / frame.height, within, true, triangles);
    return triangles;
  }
}

export function traceLines(camera: Camera, { lines, width, height }: Frame<unknown>): Triangles {
  const triangles = new Triangles(camera);
  for (const [index, line] of lines.entries()) {
    const [red, green, blue, alpha] = readColor(line.color, 'color');
    triangles.rgb = (Math.round(255 * red) << 16) | (Math.round(255 * green) << 8) | Math.round(255 * blue);
    triangles.alpha = alpha * line.opacity * camera.alpha;
    traceLine(lines, index, camera.width / width, camera.height / height, triangles);
  }
  return triangles;
}
