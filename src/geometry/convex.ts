import type { ReadOnly } from '../support/read-only.js';
import type { Point, Polygon, Rect } from './types.js';
import { Vector } from './vector.js';

/** The tag of an edge that no half-plane made. */
export const UNTAGGED = -1;
/** Pixels by which a point may be outside a polygon and still count as on its edge. */
const ON_EDGE = 1e-7;

/** The points where `x·point.x + y·point.y <= offset`. */
export class HalfPlane {
  x = 0;
  y = 0;
  offset = 0;
  /** Left on the edge that clipping makes, to tell later what lies across it. */
  tag = UNTAGGED;

  copy({ x, y, offset, tag }: ReadOnly<HalfPlane>): void {
    this.x = x;
    this.y = y;
    this.offset = offset;
    this.tag = tag;
  }

  /** Becomes the other side of a half-plane, which may be this one. */
  oppose({ x, y, offset }: ReadOnly<HalfPlane>): void {
    this.x = -x;
    this.y = -y;
    this.offset = -offset;
    this.tag = UNTAGGED;
  }
}

/** A convex polygon in reusable buffers. Edge `k` runs from corner `k` to the next. */
export class Convex {
  count = 0;
  /** Three numbers for each corner: x, y, and its edge's tag. */
  corners: Float64Array = new Float64Array(48);
  /** `measure` sets these. */
  area = 0;
  readonly centroid = new Vector();
  /** `measureBox` sets these, for a shape that has corners. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  setRect({ x, y, width, height }: Readonly<Rect>): void {
    const { corners } = this;
    this.count = 4;
    corners[0] = corners[9] = x;
    corners[1] = corners[4] = y;
    corners[3] = corners[6] = x + width;
    corners[7] = corners[10] = y + height;
    corners[2] = corners[5] = corners[8] = corners[11] = UNTAGGED;
  }

  setPolygon(polygon: Polygon): void {
    this.resize(polygon.length);
    for (let k = 0; k < polygon.length; k++) {
      this.corners[3 * k] = polygon[k].x;
      this.corners[3 * k + 1] = polygon[k].y;
      this.corners[3 * k + 2] = UNTAGGED;
    }
  }

  copy(other: ReadOnly<Convex>): void {
    this.resize(other.count);
    for (let k = 0; k < 3 * other.count; k++) this.corners[k] = other.corners[k];
  }

  untag(): void {
    for (let k = 0; k < this.count; k++) this.corners[3 * k + 2] = UNTAGGED;
  }

  /** Sets the number of corners, which the caller then fills in. */
  resize(count: number): void {
    this.count = count;
    if (this.corners.length < 3 * count) this.corners = new Float64Array(6 * count);
  }

  /** Keeps what lies in the half-plane, by one Sutherland-Hodgman pass. */
  clip(plane: ReadOnly<HalfPlane>): void {
    const { corners, count } = this;
    for (let at = 0; at < 3 * count; at += 3)
      if (plane.x * corners[at] + plane.y * corners[at + 1] > plane.offset) return this.cut(plane);
  }

  private cut({ x, y, offset, tag }: ReadOnly<HalfPlane>): void {
    const { corners, count } = this;
    spare.resize(2 * count);
    const kept = spare.corners;
    let end = 0;
    let there = x * corners[0] + y * corners[1] - offset;
    for (let at = 0; at < 3 * count; at += 3) {
      const next = at + 3 < 3 * count ? at + 3 : 0;
      const here = there;
      there = x * corners[next] + y * corners[next + 1] - offset;
      if (here <= 0) {
        kept[end++] = corners[at];
        kept[end++] = corners[at + 1];
        kept[end++] = here === 0 && there > 0 ? tag : corners[at + 2];
      }
      if (here < 0 ? there > 0 : here > 0 && there < 0) {
        const part = here / (here - there);
        kept[end++] = corners[at] + part * (corners[next] - corners[at]);
        kept[end++] = corners[at + 1] + part * (corners[next + 1] - corners[at + 1]);
        kept[end++] = here < 0 ? tag : corners[at + 2];
      }
    }
    spare.corners = corners;
    this.corners = kept;
    this.count = end < 9 ? 0 : end / 3;
  }

  measure(): void {
    const { corners, count } = this;
    // From the first corner, so that a sliver far from the origin keeps its precision.
    const originX = corners[0];
    const originY = corners[1];
    let twiceArea = 0;
    let sumX = 0;
    let sumY = 0;
    for (let k = 3; k < 3 * count - 3; k += 3) {
      const ax = corners[k] - originX;
      const ay = corners[k + 1] - originY;
      const bx = corners[k + 3] - originX;
      const by = corners[k + 4] - originY;
      const cross = ax * by - bx * ay;
      twiceArea += cross;
      sumX += (ax + bx) * cross;
      sumY += (ay + by) * cross;
    }
    this.area = twiceArea / 2;
    this.centroid.x = originX + (twiceArea > 0 ? sumX / (3 * twiceArea) : 0);
    this.centroid.y = originY + (twiceArea > 0 ? sumY / (3 * twiceArea) : 0);
  }

  measureBox(): void {
    const { corners } = this;
    this.left = this.right = corners[0];
    this.top = this.bottom = corners[1];
    for (let at = 3; at < 3 * this.count; at += 3) {
      this.left = Math.min(this.left, corners[at]);
      this.right = Math.max(this.right, corners[at]);
      this.top = Math.min(this.top, corners[at + 1]);
      this.bottom = Math.max(this.bottom, corners[at + 1]);
    }
  }

  /** Sets `out` to the half-plane behind edge `k`, with a unit normal, or a zero one if the edge has no length. */
  edge(k: number, out: HalfPlane): HalfPlane {
    const { corners } = this;
    const next = k + 1 < this.count ? k + 1 : 0;
    const dx = corners[3 * next] - corners[3 * k];
    const dy = corners[3 * next + 1] - corners[3 * k + 1];
    const length = Math.sqrt(dx * dx + dy * dy);
    out.x = length > 1e-6 ? dy / length : 0;
    out.y = length > 1e-6 ? -dx / length : 0;
    out.offset = out.x * corners[3 * k] + out.y * corners[3 * k + 1];
    out.tag = UNTAGGED;
    return out;
  }

  toPolygon(): Polygon {
    return Array.from({ length: this.count }, (_, k) => ({
      x: this.corners[3 * k],
      y: this.corners[3 * k + 1],
    }));
  }
}

/** A shape that is cut trades buffers with this one. */
const spare = new Convex();

/** Whether a point is in a polygon that runs clockwise on screen, or on its edge. */
export function isInPolygon({ x, y }: Readonly<Point>, polygon: Polygon): boolean {
  for (let k = 0, from = polygon[polygon.length - 1]; k < polygon.length; from = polygon[k++]) {
    const dx = polygon[k].x - from.x;
    const dy = polygon[k].y - from.y;
    if (!(dx * (y - from.y) - dy * (x - from.x) >= -ON_EDGE * (1 + Math.abs(dx) + Math.abs(dy))))
      return false;
  }
  return true;
}
