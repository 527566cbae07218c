import type { Context } from '../context/context.js';
import { HalfPlane } from '../geometry/convex.js';
import type { Rect } from '../geometry/types.js';
import type { Settings } from '../options/settings.js';
import type { CustomLayout } from '../options/types.js';
import { Refill } from '../support/lists.js';
import { SWAP_HYSTERESIS } from '../support/tuning.js';
import type { PreviousFrame } from '../targets/target.js';
import { sizeInset } from './inset-size.js';
import type { Group, Layout, Placement, Plan } from './plan.js';
import { preset } from './presets.js';
import { SlotRunner } from './slots.js';

const line = new HalfPlane();
const byOrder = (a: Group, b: Group): boolean => a.order < b.order;

/** Gives each group a rectangle, by a built-in or custom layout. */
export class RectangleLayout implements Layout {
  private readonly runner = new SlotRunner();
  private readonly ordered = new Refill<Group>();
  private readonly memory = { isStacked: false };
  private layout: CustomLayout<never> = () => {};

  /** Empty unless the layout keeps a rectangle for the game. */
  get spare(): Readonly<Rect> {
    return this.runner.screen.spare;
  }

  configure(settings: Settings): void {
    this.layout = typeof settings.layout === 'function' ? settings.layout : preset(settings, this.memory);
  }

  reach(): number {
    return 1e9;
  }

  accepts(_group: Group, fits: boolean): boolean {
    return fits;
  }

  place(plan: Plan, _previous: PreviousFrame, context: Context): void {
    const { ordered } = this;
    const { settings } = context;
    ordered.count = 0;
    for (let g = 0; g < plan.groups.length; g++) {
      const group = plan.groups[g];
      group.isCells = false;
      ordered.add(group);
      const { leader, members } = group;
      if (!settings.byPosition || !leader.previousGroup) group.order = leader.target.rank;
      else if (leader.previousGroup !== group) group.order = leader.previousGroup.order;
      for (let k = 0; k < members.count && !settings.byPosition; k++) {
        if (members.items[k].target.subject === settings.main) group.order = -1;
      }
    }
    ordered.sort(byOrder);
    this.runner.run(this.layout, ordered.toArray(), plan.players.length, context);
    for (
      let swaps = 0;
      settings.byPosition && swaps < 4 * ordered.count && this.swapOnePair(context);
      swaps++
    ) {
      this.runner.run(this.layout, ordered.toArray(), plan.players.length, context);
    }
    for (let g = 0; g < plan.groups.length; g++) {
      const group = plan.groups[g];
      if (group.inset) sizeInset(group, group.inset, plan.groups.length - 1, context);
      group.centreInViewport();
    }
  }

  finish(plan: Plan): void {
    const { players, groups } = plan;
    for (let k = 0; k < this.ordered.count; k++) this.ordered.items[k].order = k;
    for (let k = 0; k < players.length; k++) players[k].site.cell.count = 0;
    for (let k = 0; k < groups.length; k++) {
      const group = groups[k];
      if (!group.inset) group.leader.site.cell.setRect(group.viewport);
    }
    plan.hasCells = false;
    plan.hasJumped ||= plan.isRegrouped;
    for (let i = 1; i < players.length; i++) {
      for (let j = 0; j < i; j++) {
        separate(players[j], players[i]);
        plan.lines.write(players[j].target, players[i].target, line);
      }
    }
  }

  /** Swaps two groups whose slots lie the other way round from how they do in the world. */
  private swapOnePair(context: Context): boolean {
    const { items, count } = this.ordered;
    for (let i = 1; i < count; i++) {
      for (let j = 0; j < i; j++) {
        const a = items[j];
        const b = items[i];
        if (a.inset || b.inset) continue;
        const dx = b.viewport.x + b.viewport.width / 2 - a.viewport.x - a.viewport.width / 2;
        const dy = b.viewport.y + b.viewport.height / 2 - a.viewport.y - a.viewport.height / 2;
        const lead = ((b.aim.x - a.aim.x) * dx + (b.aim.y - a.aim.y) * dy) / Math.sqrt(dx * dx + dy * dy);
        const hasSlots = a.leader.previousGroup && a.leader.previousGroup !== b.leader.previousGroup;
        if (!(lead < (hasSlots ? -SWAP_HYSTERESIS * context.shortSide : 0))) continue;
        items[j] = b;
        items[i] = a;
        return true;
      }
    }
    return false;
  }
}

/** Sets `line` between two players' rectangles, or, within one, between the players. */
function separate(a: Placement, b: Placement): void {
  if (!a.group || !b.group) return;
  const first = a.group.viewport;
  const second = b.group.viewport;
  const isAbove = first.y + first.height <= second.y;
  if (a.group === b.group) {
    const length = Math.sqrt((b.position.x - a.position.x) ** 2 + (b.position.y - a.position.y) ** 2);
    line.x = length > 0 ? (b.position.x - a.position.x) / length : 1;
    line.y = length > 0 ? (b.position.y - a.position.y) / length : 0;
    line.offset = (line.x * (a.position.x + b.position.x) + line.y * (a.position.y + b.position.y)) / 2;
  } else if (isAbove || second.y + second.height <= first.y) {
    line.x = 0;
    line.y = isAbove ? 1 : -1;
    line.offset = (line.y * (first.y + second.y + (isAbove ? first.height : second.height))) / 2;
  } else {
    const isLeft = first.x + first.width <= second.x;
    line.x = isLeft ? 1 : -1;
    line.y = 0;
    line.offset = (line.x * (first.x + second.x + (isLeft ? first.width : second.width))) / 2;
  }
}
