import type { Context } from '../context/context.js';
import { PAIR_REACH } from '../support/tuning.js';
import type { PreviousFrame } from '../targets/target.js';
import { balanceOf, Diagram, isSeamless } from './diagram.js';
import type { Group, Layout, Plan } from './plan.js';

/** The layout whose dividers point the way between players. A group's view is the union of its members' cells. */
export class VoronoiLayout implements Layout {
  /** A party with one camera needs no diagram, so it is traced only on demand. */
  wasTraced = false;
  private readonly diagram = new Diagram();

  reach({ settings: { camera }, projection }: Context): number {
    return camera.smallViewZoomOut > 0 || projection.depthScale > 0 ? 1e9 : camera.maxZoomOut;
  }

  place(plan: Plan, previous: PreviousFrame, context: Context): void {
    const { groups } = plan;
    if (groups.length > 1) this.trace(plan, previous, context);
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      const { centre, members, weight } = group;
      group.viewport.copy(context.screen);
      group.isCells = groups.length > 1;
      if (group.isCells) centre.clear();
      else group.centreInViewport();
      for (let k = 0; k < members.count && group.isCells; k++) {
        const { anchor, site } = members.items[k];
        centre.x += (anchor.x * site.share) / weight;
        centre.y += (anchor.y * site.share) / weight;
      }
    }
  }

  accepts(group: Group, fits: boolean, plan: Plan, context: Context): boolean {
    if (balanceOf(plan, context) > 0) return fits;
    // A shared camera would break the plain diagram's rule, that a pixel goes to the nearest player.
    if (group.isCells) return false;
    return group.members.count === 2 && isSeamless(context) ? pairFits(group, context) : fits;
  }

  finish(plan: Plan, previous: PreviousFrame, context: Context): void {
    const { players } = plan;
    plan.hasCells = true;
    for (let k = 0; k < players.length; k++) {
      const camera = previous.cameraOf(players[k].target);
      if (!camera || camera !== previous.cameraOf(players[0].target)) this.trace(plan, previous, context);
    }
    if (plan.isTraced || players.length === 0) return;
    for (let k = 1; k < players.length; k++) players[k].site.cell.count = 0;
    players[0].site.cell.setRect(context.screen);
  }

  private trace(plan: Plan, previous: PreviousFrame, context: Context): void {
    if (plan.isTraced || plan.players.length < 2) return;
    plan.isTraced = true;
    this.diagram.trace(plan, this.wasTraced && !context.isFirst ? previous : undefined, context);
  }
}

/** Two equals have one picture up to a quarter of the screen from its centre, so their thresholds sit round that. */
function pairFits(
  { leader: { position }, centre, wasTogether }: Group,
  { screen, shortSide }: Context,
): boolean {
  const across = Math.abs(position.x - centre.x) / screen.width;
  const down = Math.abs(position.y - centre.y) / screen.height;
  if (wasTogether) return Math.max(across, down) <= PAIR_REACH.together;
  const distance = Math.sqrt((position.x - centre.x) ** 2 + (position.y - centre.y) ** 2);
  return Math.max(across, down) < PAIR_REACH.longSide || distance < PAIR_REACH.shortSide * shortSide;
}
