import { Box, shortenToStayIn, Vector } from '../geometry/vector.js';
import type { Stage } from '../stage.js';
import type { Refill } from '../support/lists.js';
import { AIM_X, AIM_Y, SHIFT_X, SHIFT_Y, type Shot } from './shot.js';

/** How far paths may bend aside, as parts of their lengths, in order of preference. */
const BENDS = [0, 0.2, -0.2, 0.35, -0.35];
/** No path bends nearer to the screen's edge than this part of it. */
const MARGIN = 0.12;
/** Players who keep this part of their distance on the way need no bend, and a bend must gain this much. */
const CLEARANCE = { enough: 0.5, gain: 0.05 };

/** A shot's way across the screen: it starts at `x`, `y` from its end. */
interface Path {
  readonly shot: Shot;
  readonly end: Vector;
  readonly x: number;
  readonly y: number;
}

const inner = new Box();
const middle = new Vector();

/** Bends all paths to one side, where that takes players who swap places round each other and not through. */
export function bendPaths(shots: Refill<Shot>, { screen }: Stage): void {
  const paths = shots.toArray().filter(mayBend).map(pathOf);
  let best = 0;
  let bestClearance = 0;
  for (const bend of BENDS) {
    if (bestClearance >= CLEARANCE.enough) break;
    const found = clearance(paths, bend, bestClearance + CLEARANCE.gain);
    if (found === 0) continue;
    best = bend;
    bestClearance = found;
  }
  inner.x = MARGIN * screen.width;
  inner.y = MARGIN * screen.height;
  inner.width = screen.width - 2 * inner.x;
  inner.height = screen.height - 2 * inner.y;
  for (const { shot, end, x, y } of paths) {
    middle.x = end.x + x / 2;
    middle.y = end.y + y / 2;
    shot.bow.x = -best * y;
    shot.bow.y = best * x;
    shortenToStayIn(shot.bow, middle, inner);
  }
}

const mayBend = ({ group, insetness }: Shot): boolean => !!group && !(group.inset && insetness > 0);

function pathOf(shot: Shot): Path {
  const { offsets } = shot.ease;
  return {
    shot,
    end: shot.leader.goal,
    x: offsets[SHIFT_X] - offsets[AIM_X],
    y: offsets[SHIFT_Y] - offsets[AIM_Y],
  };
}

/** The closest that two come on the way, as a part of how close they start or end; or 0 unless that beats `toBeat`. */
function clearance(paths: readonly Path[], bend: number, toBeat: number): number {
  let least = CLEARANCE.enough;
  for (let i = 1; i < paths.length; i++) {
    for (let j = 0; j < i; j++) {
      const a = paths[i];
      const b = paths[j];
      if (a.shot.group === b.shot.group) continue;
      const x = b.x - a.x;
      const y = b.y - a.y;
      const endX = b.end.x - a.end.x;
      const endY = b.end.y - a.end.y;
      const ends = Math.min(endX * endX + endY * endY, (endX + x) ** 2 + (endY + y) ** 2);
      let nearest = ends;
      for (let left = 0.1; left < 0.95; left += 0.1) {
        const aside = 4 * left * (1 - left) * bend;
        nearest = Math.min(nearest, (endX + left * x - aside * y) ** 2 + (endY + left * y + aside * x) ** 2);
      }
      least = Math.min(least, (Math.sqrt(nearest) + 1) / (Math.sqrt(ends) + 1));
      if (least <= toBeat) return 0;
    }
  }
  return least > toBeat ? least : 0;
}
