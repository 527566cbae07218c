import type { ReadOnly } from '../support/read-only.js';
import type { Point, Point3, Rect } from './types.js';

// Classes, not literals: engines overwrite a number in place only while no object of the same shape has held
// anything else, and `{ x, y }` is a shape that the whole page shares. For a like reason, `copy` takes only
// its own class: code that has seen many shapes boxes each number that it reads.

export class Vector implements Point {
  x = 0;
  y = 0;

  copy(other: ReadOnly<Vector>): void {
    this.x = other.x;
    this.y = other.y;
  }

  clear(): void {
    this.x = this.y = 0;
  }
}

export class Vector3 implements Point3 {
  x = 0;
  y = 0;
  z = 0;

  clear(): void {
    this.x = this.y = this.z = 0;
  }

  set(x: number, y: number, z: number): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  copy(other: ReadOnly<Vector3>): void {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
  }

  add(other: ReadOnly<Vector3>): void {
    this.x += other.x;
    this.y += other.y;
    this.z += other.z;
  }

  /** Only by a whole number: a fractional argument would be garbage. */
  divide(count: number): void {
    this.x /= count;
    this.y /= count;
    this.z /= count;
  }

  fromArray(array: ArrayLike<number>): void {
    this.x = array[0];
    this.y = array[1];
    this.z = array[2];
  }

  /** Becomes `a - b`. */
  difference(a: ReadOnly<Vector3>, b: ReadOnly<Vector3>): void {
    this.x = a.x - b.x;
    this.y = a.y - b.y;
    this.z = a.z - b.z;
  }

  /** Limits a move, on each axis, to the span of no move at all and one or two others. */
  limitTo(a: ReadOnly<Vector3>, b = a): void {
    this.x = Math.max(Math.min(0, a.x, b.x), Math.min(Math.max(0, a.x, b.x), this.x));
    this.y = Math.max(Math.min(0, a.y, b.y), Math.min(Math.max(0, a.y, b.y), this.y));
    this.z = Math.max(Math.min(0, a.z, b.z), Math.min(Math.max(0, a.z, b.z), this.z));
  }
}

export function toArray({ x, y, z }: ReadOnly<Vector3>, out: Float64Array): void {
  out[0] = x;
  out[1] = y;
  out[2] = z;
}

export class Box implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  copy(other: Readonly<Rect>): void {
    this.x = other.x;
    this.y = other.y;
    this.width = other.width;
    this.height = other.height;
  }

  /** Grows to hold another box too. */
  include({ x, y, width, height }: ReadOnly<Box>): void {
    this.width = Math.max(this.x + this.width, x + width) - (this.x = Math.min(this.x, x));
    this.height = Math.max(this.y + this.height, y + height) - (this.y = Math.min(this.y, y));
  }

  /** Boxes that only touch do not. */
  overlaps({ x, y, width, height }: Readonly<Rect>): boolean {
    return this.x < x + width && x < this.x + this.width && this.y < y + height && y < this.y + this.height;
  }
}

/** Shortens a move, along each axis, to end inside a box. From outside the box, it is stopped but never reversed. */
export function shortenToStayIn(
  move: Vector,
  from: ReadOnly<Vector>,
  { x, y, width, height }: ReadOnly<Box>,
): void {
  move.x = Math.max(Math.min(0, x - from.x), Math.min(Math.max(0, x + width - from.x), move.x));
  move.y = Math.max(Math.min(0, y - from.y), Math.min(Math.max(0, y + height - from.y), move.y));
}

export const RADIANS = Math.PI / 180;
