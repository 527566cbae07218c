import type { Context } from '../context/context.js';
import type { Point } from '../geometry/types.js';
import { Box, shortenToStayIn, Vector } from '../geometry/vector.js';
import { ARC_CLEARANCE, ARC_MARGIN, ARCS } from '../support/tuning.js';
import type { ViewCamera } from './view-camera.js';

/** A camera's way across the screen: it starts at `x`, `y` from its end. */
interface Path {
  readonly camera: ViewCamera;
  readonly end: Readonly<Point>;
  readonly x: number;
  readonly y: number;
}

const inner = new Box();
const middle = new Vector();

/** Curves all paths to one side, where that takes players who swap places round each other and not through. */
export function chooseArcs(cameras: readonly ViewCamera[], { screen }: Context): void {
  const paths = cameras.filter(mayArc).map(pathOf);
  let best = 0;
  let bestClearance = 0;
  for (const arc of ARCS) {
    if (bestClearance >= ARC_CLEARANCE) break;
    const found = clearance(paths, arc, bestClearance);
    if (found === 0) continue;
    best = arc;
    bestClearance = found;
  }
  inner.x = ARC_MARGIN * screen.width;
  inner.y = ARC_MARGIN * screen.height;
  inner.width = screen.width - 2 * inner.x;
  inner.height = screen.height - 2 * inner.y;
  for (const { camera, end, x, y } of paths) {
    middle.x = end.x + x / 2;
    middle.y = end.y + y / 2;
    camera.pose.arcOffset.x = -best * y;
    camera.pose.arcOffset.y = best * x;
    shortenToStayIn(camera.pose.arcOffset, middle, inner);
  }
}

const mayArc = ({ goal, overlay }: ViewCamera): boolean =>
  !!goal && !(goal.group.inset && overlay.insetWeight > 0);

function pathOf(camera: ViewCamera): Path {
  return { camera, end: camera.leader.framed.position, x: camera.pose.x.eased, y: camera.pose.y.eased };
}

/** The closest that two come on the way, as a part of how close they start or end; or 0 unless that beats `toBeat`. */
function clearance(paths: readonly Path[], arc: number, toBeat: number): number {
  let least = ARC_CLEARANCE;
  for (let i = 1; i < paths.length; i++) {
    for (let j = 0; j < i; j++) {
      const a = paths[i];
      const b = paths[j];
      if (a.camera.goal === b.camera.goal) continue;
      const x = b.x - a.x;
      const y = b.y - a.y;
      const endX = b.end.x - a.end.x;
      const endY = b.end.y - a.end.y;
      const ends = Math.min(endX * endX + endY * endY, (endX + x) ** 2 + (endY + y) ** 2);
      let nearest = ends;
      for (let left = 0.1; left < 0.95; left += 0.1) {
        const aside = 4 * left * (1 - left) * arc;
        nearest = Math.min(nearest, (endX + left * x - aside * y) ** 2 + (endY + left * y + aside * x) ** 2);
      }
      least = Math.min(least, (Math.sqrt(nearest) + 1) / (Math.sqrt(ends) + 1));
      if (least <= toBeat) return 0;
    }
  }
  return least > toBeat ? least : 0;
}
