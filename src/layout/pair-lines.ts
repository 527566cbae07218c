import type { HalfPlane } from '../geometry/convex.js';
import { MOST_TARGETS } from '../targets/target.js';

interface Indexed {
  readonly index: number;
}

/** Where an ordered pair of targets is in a table of pairs. */
export const pairIndex = (a: Indexed, b: Indexed): number => a.index * MOST_TARGETS + b.index;

export const PAIRS = MOST_TARGETS * MOST_TARGETS;

/** A line between each two targets, as the half-plane on the first one's side. Normals are of unit length. */
export class PairLines {
  private readonly values = new Float64Array(3 * PAIRS);

  read(a: Indexed, b: Indexed, out: HalfPlane): HalfPlane {
    const at = 3 * pairIndex(a, b);
    out.x = this.values[at];
    out.y = this.values[at + 1];
    out.offset = this.values[at + 2];
    return out;
  }

  write(a: Indexed, b: Indexed, side: HalfPlane): void {
    const { values } = this;
    const at = 3 * pairIndex(a, b);
    const back = 3 * pairIndex(b, a);
    values[back] = -(values[at] = side.x);
    values[back + 1] = -(values[at + 1] = side.y);
    values[back + 2] = -(values[at + 2] = side.offset);
  }
}
