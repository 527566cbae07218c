import type { Context } from '../context/context.js';
import { Box, shortenToStayIn, Vector } from '../geometry/vector.js';
import { ARC_CLEARANCE, ARC_MARGIN, ARCS } from '../support/tuning.js';
import type { ViewCamera } from './view-camera.js';

const inner = new Box();
const middle = new Vector();

/** Curves all paths to one side, where that takes players who swap places round each other and not through. */
export function chooseArcs({ screen }: Context, cameras: readonly ViewCamera[]): void {
  const paths = cameras.filter(mayArc);
  let best = 0;
  let bestClearance = 0;
  for (const arc of ARCS) {
    const found = clearance(paths, arc);
    if (found <= bestClearance) continue;
    best = arc;
    bestClearance = found;
  }
  inner.x = ARC_MARGIN * screen.width;
  inner.y = ARC_MARGIN * screen.height;
  inner.width = screen.width - 2 * inner.x;
  inner.height = screen.height - 2 * inner.y;
  for (const { leader, pose } of paths) {
    middle.x = leader.framed.position.x + pose.x.eased / 2;
    middle.y = leader.framed.position.y + pose.y.eased / 2;
    pose.arcOffset.x = -best * pose.y.eased;
    pose.arcOffset.y = best * pose.x.eased;
    shortenToStayIn(pose.arcOffset, middle, inner);
  }
}

const mayArc = ({ goal, overlay }: ViewCamera): boolean =>
  !!goal && !(goal.group.inset && overlay.insetWeight > 0);

/** The closest that two come on the way, as a part of how close they start or end, up to what is enough. */
function clearance(paths: readonly ViewCamera[], arc: number): number {
  let least = ARC_CLEARANCE;
  for (let i = 1; i < paths.length; i++) {
    for (let j = 0; j < i; j++) {
      const a = paths[i];
      const b = paths[j];
      if (a.goal === b.goal) continue;
      const x = b.pose.x.eased - a.pose.x.eased;
      const y = b.pose.y.eased - a.pose.y.eased;
      const endX = b.leader.framed.position.x - a.leader.framed.position.x;
      const endY = b.leader.framed.position.y - a.leader.framed.position.y;
      const ends = Math.min(endX * endX + endY * endY, (endX + x) ** 2 + (endY + y) ** 2);
      let nearest = ends;
      for (let left = 0.1; left < 0.95; left += 0.1) {
        const aside = 4 * left * (1 - left) * arc;
        nearest = Math.min(nearest, (endX + left * x - aside * y) ** 2 + (endY + left * y + aside * x) ** 2);
      }
      least = Math.min(least, (Math.sqrt(nearest) + 1) / (Math.sqrt(ends) + 1));
    }
  }
  return least;
}
