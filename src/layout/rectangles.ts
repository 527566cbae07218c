import { HalfPlane } from '../geometry/convex.js';
import type { Rect } from '../geometry/types.js';
import type { Settings } from '../options/settings.js';
import type { CustomLayout } from '../options/types.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import type { Group } from './group.js';
import type { Layout } from './grouping.js';
import { sizeInset } from './insets.js';
import { preset } from './presets.js';
import { SlotRunner } from './slots.js';

/** Two views swap slots once they are this part of the screen past each other. */
const SWAP_HYSTERESIS = 0.12;

const line = new HalfPlane();
const byPlace = (a: Group, b: Group): boolean => a.place < b.place;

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

  place(stage: Stage): void {
    const { ordered } = this;
    const { settings } = stage;
    ordered.count = 0;
    for (let g = 0; g < stage.groups.length; g++) {
      const group = stage.groups[g];
      group.isCells = false;
      ordered.add(group);
      const { leader, members } = group;
      if (!settings.byPosition || !leader.formerGroup) group.place = leader.rank;
      else if (leader.formerGroup !== group) group.place = leader.formerGroup.place;
      for (let k = 0; k < members.count && !settings.byPosition; k++) {
        if (members.items[k].subject === settings.main) group.place = -1;
      }
    }
    ordered.sort(byPlace);
    this.runner.run(this.layout, ordered.toArray(), stage);
    for (
      let swaps = 0;
      settings.byPosition && swaps < 4 * ordered.count && this.swapOnePair(stage);
      swaps++
    ) {
      this.runner.run(this.layout, ordered.toArray(), stage);
    }
    for (let g = 0; g < stage.groups.length; g++) {
      const group = stage.groups[g];
      if (group.inset) sizeInset(group, group.inset, stage);
      group.centreInRect();
    }
  }

  finish(stage: Stage): void {
    const { players, groups } = stage;
    for (let k = 0; k < this.ordered.count; k++) this.ordered.items[k].place = k;
    for (let k = 0; k < players.length; k++) players[k].site.cell.count = 0;
    for (let k = 0; k < groups.length; k++) {
      const group = groups[k];
      group.stand.copy(group.centre);
      if (!group.inset) group.leader.site.cell.setRect(group.rect);
    }
    stage.isReshaped ||= stage.isRegrouped;
    for (let i = 1; i < players.length; i++) {
      for (let j = 0; j < i; j++) {
        separate(players[j], players[i]);
        stage.lines.write(players[j], players[i], line);
      }
    }
  }

  /** Swaps two groups whose slots lie the other way round from how they do in the world. */
  private swapOnePair(stage: Stage): boolean {
    const { items, count } = this.ordered;
    for (let i = 1; i < count; i++) {
      for (let j = 0; j < i; j++) {
        const a = items[j];
        const b = items[i];
        if (a.inset || b.inset) continue;
        const dx = b.rect.x + b.rect.width / 2 - a.rect.x - a.rect.width / 2;
        const dy = b.rect.y + b.rect.height / 2 - a.rect.y - a.rect.height / 2;
        const lead = ((b.mean.x - a.mean.x) * dx + (b.mean.y - a.mean.y) * dy) / Math.sqrt(dx * dx + dy * dy);
        const hasSlots = a.leader.formerGroup && a.leader.formerGroup !== b.leader.formerGroup;
        if (!(lead < (hasSlots ? -SWAP_HYSTERESIS * stage.shortSide : 0))) continue;
        items[j] = b;
        items[i] = a;
        return true;
      }
    }
    return false;
  }
}

/** Sets `line` between two players' rectangles, or, within one, between the players. */
function separate(a: Seat, b: Seat): void {
  if (!a.group || !b.group) return;
  const first = a.group.rect;
  const second = b.group.rect;
  const isAbove = first.y + first.height <= second.y;
  if (a.group === b.group) {
    const length = Math.sqrt((b.goal.x - a.goal.x) ** 2 + (b.goal.y - a.goal.y) ** 2);
    line.x = length > 0 ? (b.goal.x - a.goal.x) / length : 1;
    line.y = length > 0 ? (b.goal.y - a.goal.y) / length : 0;
    line.offset = (line.x * (a.goal.x + b.goal.x) + line.y * (a.goal.y + b.goal.y)) / 2;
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
