import type { Context } from '../context/context.js';
import { HalfPlane, type Convex } from '../geometry/convex.js';
import { Vector } from '../geometry/vector.js';
import type { Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { FULL_MISMATCH } from '../support/tuning.js';
import { measureMismatch, mismatch } from '../transition/mismatch.js';
import type { Member } from '../transition/view-camera.js';
import type { Divider, Line } from '../views/types.js';

/** Pixels within which two edges are on one line. */
export const ALIGNED = 1e-4;
/** Pixels under which a stroke is too short to draw. */
const SHORTEST = 1e-3;

const plane = new HalfPlane();

/** Serves as a divider, as a line to draw, or as both. */
export class Stroke implements Divider<unknown>, Line {
  readonly from = new Vector();
  readonly to = new Vector();
  readonly players: [unknown, unknown] = [undefined, undefined];
  strength = 0;
  opacity = 0;
  width = 0;
  /** On the right of the way from `from` to `to`, and on the left. */
  color = '';
  otherColor = '';

  copy(other: Stroke): void {
    this.from.copy(other.from);
    this.to.copy(other.to);
    this.players[0] = other.players[0];
    this.players[1] = other.players[1];
    this.strength = this.opacity = other.strength;
    this.width = other.width;
    this.color = other.color;
    this.otherColor = other.otherColor;
  }

  get isTooShort(): boolean {
    return Math.abs(this.to.x - this.from.x) + Math.abs(this.to.y - this.from.y) < SHORTEST;
  }

  takeEdge({ corners, count }: ReadOnly<Convex>, k: number): void {
    const next = k + 1 < count ? 3 * k + 3 : 0;
    this.from.x = corners[3 * k];
    this.from.y = corners[3 * k + 1];
    this.to.x = corners[next];
    this.to.y = corners[next + 1];
  }

  /** Sets the strength by how far two players' pictures are out of register. */
  setMismatch(context: Context, a: ReadOnly<Member>, b: ReadOnly<Member>): void {
    measureMismatch(context, a, b);
    this.strength = Math.min(1, mismatch.pixels / (FULL_MISMATCH * context.shortSide));
  }
}

/** Takes out of each stroke the part that lies under a shape. */
export function cover(strokes: Pool<Stroke>, shape: ReadOnly<Convex>): void {
  for (let index = strokes.items.length - 1; index >= 0 && shape.count > 0; index--) {
    const whole = strokes.items[index];
    const { from, to } = whole;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    let enters = 0;
    let leaves = 1;
    for (let k = 0; k < shape.count && enters < leaves; k++) {
      shape.edge(k, plane);
      const depth = plane.offset + ALIGNED - plane.x * from.x - plane.y * from.y;
      const rate = plane.x * dx + plane.y * dy;
      if (rate > 0) leaves = Math.min(leaves, depth / rate);
      else if (rate < 0) enters = Math.max(enters, depth / rate);
      else if (depth < 0) leaves = 0;
    }
    if (enters >= leaves) continue;
    const tail = strokes.next();
    tail.copy(whole);
    tail.from.x += leaves * dx;
    tail.from.y += leaves * dy;
    if (tail.isTooShort) strokes.items.pop();
    to.x = from.x + enters * dx;
    to.y = from.y + enters * dy;
    if (whole.isTooShort) strokes.release(index);
  }
}
