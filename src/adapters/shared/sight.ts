import type { Frame, Rect, View } from '../../index.js';
import { visitBoundingEdges } from './bounding-edges.js';

/** The part of a 2D world that a view draws, for culling. Unlike `sees`, it does the work for the view only once. */
export class Sight {
  /** In the world. */
  readonly bounds: Rect;
  readonly zoom: number;
  /** Three numbers for each: it holds the world points where `first·x + second·y <= third`. */
  readonly #edges: number[] = [];
  readonly #centreX: number;
  readonly #centreY: number;
  readonly #across: number;
  readonly #down: number;

  /**
   * `margin` is in world units. A filter may bring a pixel from anywhere on the screen into the view, so for what
   * is under one, pass the `screen`.
   */
  constructor(view: View<unknown>, margin: number, screen?: Frame<unknown>) {
    const { a, b, c, d, e, f } = view.transform;
    const { camera, worldBounds } = view;
    const zoom = (this.zoom = camera.zoom);
    let { x, y, width, height } = worldBounds;
    if (screen) {
      width = (Math.abs(a) * screen.width + Math.abs(b) * screen.height) / zoom ** 2;
      height = (Math.abs(c) * screen.width + Math.abs(d) * screen.height) / zoom ** 2;
      x = camera.x - width / 2;
      y = camera.y - height / 2;
    } else {
      visitBoundingEdges(view, (edge) => {
        const offset = edge.offset + margin * zoom - edge.x * e - edge.y * f;
        this.#edges.push(edge.x * a + edge.y * b, edge.x * c + edge.y * d, offset);
      });
    }
    this.bounds = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
    this.#centreX = x + width / 2;
    this.#centreY = y + height / 2;
    this.#across = width / 2 + margin;
    this.#down = height / 2 + margin;
  }

  /** Whether a box in the world may show, given its centre and half its size. One with a NaN in it may. */
  touches(x: number, y: number, across: number, down: number): boolean {
    if (
      Math.abs(x - this.#centreX) > across + this.#across ||
      Math.abs(y - this.#centreY) > down + this.#down
    )
      return false;
    const edges = this.#edges;
    for (let at = 0; at < edges.length; at += 3) {
      const reach = Math.abs(edges[at]) * across + Math.abs(edges[at + 1]) * down;
      if (edges[at] * x + edges[at + 1] * y - reach > edges[at + 2]) return false;
    }
    return true;
  }
}
