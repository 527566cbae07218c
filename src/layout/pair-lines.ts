import type { HalfPlane } from '../geometry/convex.js';
import { MOST_SEATS, type Seat } from '../party/seat.js';

/** Where an ordered pair of seats is in a table of pairs. */
export const pairIndex = (a: Seat, b: Seat): number => a.index * MOST_SEATS + b.index;

export const PAIRS = MOST_SEATS * MOST_SEATS;

/** A line between each two seats, as the half-plane on the first one's side. Normals are of unit length. */
export class PairLines {
  private readonly values = new Float64Array(3 * PAIRS);

  read(a: Seat, b: Seat, out: HalfPlane): void {
    const at = 3 * pairIndex(a, b);
    out.x = this.values[at];
    out.y = this.values[at + 1];
    out.offset = this.values[at + 2];
  }

  write(a: Seat, b: Seat, side: HalfPlane): void {
    const { values } = this;
    const at = 3 * pairIndex(a, b);
    const back = 3 * pairIndex(b, a);
    values[back] = -(values[at] = side.x);
    values[back + 1] = -(values[at + 1] = side.y);
    values[back + 2] = -(values[at + 2] = side.offset);
  }
}
