import type { Context } from '../context/context.js';
import type { HalfPlane } from '../geometry/convex.js';
import { GROUP_GAP_DISCOUNT } from '../support/tuning.js';
import { traceDiagram } from './diagram.js';
import type { Group, Layout, Placement, Plan, Region } from './plan.js';

/** The layout whose dividers point the way between players. A group's view is the union of its members' cells. */
export class VoronoiLayout implements Layout {
  readonly isDiagram = true;
  /** A party with one camera needs no diagram, so it is traced only on demand. */
  private isTraced = false;
  private wasTraced = false;

  constructor(private readonly plan: Plan) {}

  begin(): void {
    const { players } = this.plan;
    this.wasTraced = this.isTraced;
    this.isTraced = false;
    for (const player of players) player.inset = undefined;
  }

  linkCost(a: Placement, b: Placement): number {
    return a.previousGroup && a.previousGroup === b.previousGroup ? GROUP_GAP_DISCOUNT : 1;
  }

  place(context: Context): void {
    const { groups } = this.plan;
    if (groups.length > 1) this.trace(context);
    for (const group of groups) {
      if (group.isFinal) continue;
      const { centre, members, weight } = group;
      group.viewport.copy(context.screen);
      group.isCells = groups.length > 1;
      group.magnification = 1;
      group.inset = undefined;
      if (group.isCells) centre.clear();
      else group.centreInViewport();
      for (let k = 0; k < members.length && group.isCells; k++) {
        const { anchor, site } = members[k];
        centre.x += (anchor.x * site.share) / weight;
        centre.y += (anchor.y * site.share) / weight;
      }
    }
  }

  /** A shared camera would break the plain diagram's rule, that a pixel goes to the nearest player. Cells that hold still say nothing of who is next to whom. */
  accepts({ settings }: Context, { isCells, wasTogether }: Group): boolean {
    return !isCells || (settings.balance > 0 && (wasTogether || this.plan.isAligned));
  }

  finish(context: Context): void {
    const { players } = this.plan;
    for (let k = 0; k < players.length && !this.isTraced; k++) {
      const { target } = players[k];
      const camera = target.previousCamera;
      // One who leaps may be given a camera of their own.
      if (!camera || camera !== players[0].target.previousCamera || target.hasLeapt) this.trace(context);
    }
    if (this.isTraced || players.length === 0) return;
    for (let k = 1; k < players.length; k++) players[k].site.cell.count = 0;
    players[0].site.cell.setRect(context.screen);
  }

  lineBetween(a: Region, b: Region, out: HalfPlane): boolean {
    this.plan.lines.read(a.placement.target, b.placement.target, out);
    return true;
  }

  private trace(context: Context): void {
    if (this.isTraced || this.plan.players.length < 2) return;
    this.isTraced = true;
    traceDiagram(context, this.plan, this.wasTraced);
  }
}
