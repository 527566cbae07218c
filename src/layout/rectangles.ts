import type { Context } from '../context/context.js';
import type { HalfPlane } from '../geometry/convex.js';
import type { Rect } from '../geometry/types.js';
import type { Settings } from '../options/settings.js';
import type { CustomLayout } from '../options/types.js';
import { clear, sort } from '../support/lists.js';
import { SWAP_HYSTERESIS } from '../support/tuning.js';
import { sizeInset } from './inset-size.js';
import type { Group, Layout, Placement, Plan, Region } from './plan.js';
import { preset } from './presets.js';
import { SlotRunner } from './slots.js';

const NO_LEEWAY = { shortSide: 0 };
const byOrder = (a: Placement, b: Placement): boolean => a.order < b.order;

/**
 * Gives each player a slot, by a built-in or custom layout. A group's view is the union of its members' slots, so
 * a merge moves nobody else, and only those whose slots make a rectangle can merge.
 */
export class RectangleLayout implements Layout {
  readonly isDiagram = false;
  private readonly runner = new SlotRunner();
  private readonly ordered: Placement[] = [];
  private readonly memory = { isStacked: false };
  private layout: CustomLayout<never> = () => {};

  constructor(private readonly plan: Plan) {}

  /** Empty unless the layout keeps a rectangle for the game. */
  get spare(): Readonly<Rect> {
    return this.runner.screen.spare;
  }

  configure(settings: Settings): void {
    this.layout = typeof settings.layout === 'function' ? settings.layout : preset(settings, this.memory);
  }

  begin(context: Context): void {
    const { ordered } = this;
    const { players } = this.plan;
    const { settings } = context;
    clear(ordered);
    for (const player of players) {
      const { target, previousGroup } = player;
      if (!settings.byPosition || !previousGroup) player.order = target.rank;
      if (!settings.byPosition && target.subject === settings.main) player.order = -1;
      ordered.push(player);
    }
    sort(ordered, byOrder);
    this.runner.run(context, this.layout, ordered);
    if (settings.byPosition) this.sortByPosition(context);
    let insets = 0;
    for (const player of ordered) if (player.inset) insets++;
    for (let k = 0; k < ordered.length; k++) {
      const player = ordered[k];
      player.order = k;
      if (player.inset) sizeInset(context, player, player.inset, insets);
      if (player.inset) player.site.cell.count = 0;
      else player.site.cell.setRect(player.slot);
    }
  }

  /** Those who share a view are parted last, and those whose slots don't touch first. */
  linkCost(a: Placement, b: Placement): number {
    if (a.previousGroup && a.previousGroup === b.previousGroup) return 1e-6;
    const across = Math.min(a.slot.x + a.slot.width, b.slot.x + b.slot.width) - Math.max(a.slot.x, b.slot.x);
    const down = Math.min(a.slot.y + a.slot.height, b.slot.y + b.slot.height) - Math.max(a.slot.y, b.slot.y);
    return a.inset || b.inset || (Math.min(across, down) >= 0 && Math.max(across, down) > 0) ? 1 : 1e6;
  }

  place(context: Context): void {
    const { groups, players } = this.plan;
    for (const group of groups) {
      if (group.isFinal) continue;
      const { members, viewport, leader } = group;
      group.isCells = false;
      group.inset = leader.inset;
      viewport.copy(leader.slot);
      for (let k = 1; k < members.length; k++) {
        const { slot, inset } = members[k];
        if (inset) continue;
        if (group.inset) viewport.copy(slot);
        else viewport.include(slot);
        group.inset = undefined;
      }
      // The whole party takes the spare rectangle too.
      if (members.length === players.length && members.length > 1) viewport.copy(context.screen);
      group.magnification = group.inset ? leader.magnification : 1;
      group.centreInViewport();
    }
  }

  /** Part of a party merges only where nobody has to cross the screen past another for it. */
  accepts(_context: Context, { members, viewport, inset, wasTogether }: Group): boolean {
    if (inset || members.length === this.plan.players.length) return true;
    let area = 0;
    for (let i = 0; i < members.length; i++) {
      if (!members[i].inset) area += members[i].slot.width * members[i].slot.height;
      for (let j = 0; j < i && !wasTogether; j++)
        if (isCrossed(members[i], members[j], NO_LEEWAY, true)) return false;
    }
    return area > viewport.width * viewport.height - 1e-3;
  }

  finish(): void {}

  /** Parts all that two cameras show, or failing that their views to come, or else their slots. */
  lineBetween(a: Region, b: Region, out: HalfPlane): boolean {
    const first = a.placement;
    const second = b.placement;
    return (
      separate(a.extent, b.extent, out) ||
      separate(first.group?.viewport ?? first.slot, second.group?.viewport ?? second.slot, out) ||
      separate(first.slot, second.slot, out)
    );
  }

  /** Swaps slots that lie the other way round from their players, for as long as that brings the two closer. */
  private sortByPosition(context: Context): void {
    const { ordered } = this;
    for (let i = 1, swaps = 0; i < ordered.length && swaps < ordered.length ** 2; i++) {
      for (let j = 0; j < i; j++) {
        const a = ordered[j];
        const b = ordered[i];
        if (!wantsSwap(context, a, b)) continue;
        const before = this.agreement();
        ordered[j] = b;
        ordered[i] = a;
        this.runner.run(context, this.layout, ordered);
        // With unequal weights a swap moves other slots too, and may do more harm than good.
        if (this.agreement() > before) {
          swaps++;
          i = 0;
          break;
        }
        ordered[j] = a;
        ordered[i] = b;
        this.runner.run(context, this.layout, ordered);
      }
    }
  }

  /** The covariance of the slots' centres and the players' positions. */
  private agreement(): number {
    const players = this.ordered;
    const sum = (term: (player: Placement) => number): number =>
      players.reduce((total, player) => total + term(player), 0);
    const x = sum(({ target }) => target.deadZoned.x) / players.length;
    const y = sum(({ target }) => target.deadZoned.y) / players.length;
    return sum(
      ({ slot, target: { deadZoned } }) =>
        (deadZoned.x - x) * (slot.x + slot.width / 2) + (deadZoned.y - y) * (slot.y + slot.height / 2),
    );
  }
}

/** Within a shared view a swap doesn't show, so it needs no hysteresis. Out of one, it would part the view. */
function wantsSwap(context: Context, a: Placement, b: Placement): boolean {
  if (a.previousGroup === b.previousGroup || !a.previousGroup || !b.previousGroup)
    return isCrossed(a, b, NO_LEEWAY);
  return a.previousGroup.previousSize + b.previousGroup.previousSize === 2 && isCrossed(a, b, context);
}

/** Whether two players stand the other way round from their slots, by more than the hysteresis for a screen of this size. */
function isCrossed(
  a: Placement,
  b: Placement,
  { shortSide }: { readonly shortSide: number },
  isNow = false,
): boolean {
  const dx = b.slot.x + b.slot.width / 2 - a.slot.x - a.slot.width / 2;
  const dy = b.slot.y + b.slot.height / 2 - a.slot.y - a.slot.height / 2;
  const here = isNow ? a.target.point : a.target.deadZoned;
  const there = isNow ? b.target.point : b.target.deadZoned;
  const lead = ((there.x - here.x) * dx + (there.y - here.y) * dy) / Math.sqrt(dx * dx + dy * dy);
  return !a.inset && !b.inset && lead < -SWAP_HYSTERESIS * shortSide;
}

/** Sets `out` to the first rectangle's side of a level or upright line between two, and returns whether there is one. */
function separate(first: Readonly<Rect>, second: Readonly<Rect>, out: HalfPlane): boolean {
  const isAbove = first.y + first.height <= second.y;
  if (isAbove || second.y + second.height <= first.y) {
    out.x = 0;
    out.y = isAbove ? 1 : -1;
    out.offset = (out.y * (first.y + second.y + (isAbove ? first.height : second.height))) / 2;
    return true;
  }
  const isLeft = first.x + first.width <= second.x;
  out.x = isLeft ? 1 : -1;
  out.y = 0;
  out.offset = (out.x * (first.x + second.x + (isLeft ? first.width : second.width))) / 2;
  return isLeft || second.x + second.width <= first.x;
}
