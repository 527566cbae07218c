import type { Context } from '../context/context.js';
import type { InsetSettings } from '../options/settings.js';
import type { Corner } from '../options/types.js';
import { Refill } from '../support/lists.js';
import { INSET_CLEARANCE } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';
import type { Goal } from './goals.js';

/** A place on screen has bit 0 set on the right, and bit 1 at the bottom. A detour flips bits. */
const CORNERS: Record<Corner, number> = {
  'top-left': 0,
  'top-right': 1,
  'bottom-left': 2,
  'bottom-right': 3,
};
/** These two bits take it from the side to the middle, across and down. */
const MIDWAY = { across: 4, down: 8 };
/** The last is the centre of the screen. */
const DETOURS = 1 + MIDWAY.across + MIDWAY.down;

const trial = { clearance: 0.5 };
const byOrder = (a: Goal, b: Goal): boolean => a.group.order < b.group.order;

/** Lines the insets up from their corners, and keeps them off the players beneath. */
export class InsetPlacer {
  private readonly insets = new Refill<Goal>();
  /** Which way each has moved from its own corner, to keep off players. */
  private readonly detours = new PerTarget(() => ({ detour: 0 }));
  /** By corner: how much of the present row is taken, where that row starts, and how high it is. */
  private readonly taken = new Float64Array(4);
  private readonly rowStarts = new Float64Array(4);
  private readonly rowHeights = new Float64Array(4);

  /** Moves those of the goals that are insets, with their pictures. */
  place(goals: Refill<Goal>, context: Context): void {
    const { insets } = this;
    insets.count = 0;
    for (let k = 0; k < goals.count; k++) if (goals.items[k].group.inset) insets.add(goals.items[k]);
    insets.sort(byOrder);
    for (let corner = 0; corner < 4; corner++)
      this.taken[corner] = this.rowStarts[corner] = this.rowHeights[corner] = 0;
    for (let k = 0; k < insets.count; k++) {
      const goal = insets.items[k];
      const { inset: style, leader } = goal.group;
      if (!style) continue;
      const state = this.detours.of(leader.target);
      if (!style.avoidPlayers || !leader.previousGroup) state.detour = 0;
      if (style.avoidPlayers) state.detour = this.chooseDetour(goal, style, state.detour, k, goals, context);
      this.moveTo(goal, style, CORNERS[style.corner] ^ state.detour, context, true);
      goal.centreInViewport();
      goal.shift.copy(goal.centre);
      goal.placeMembers(context);
    }
  }

  /** Home if that is well clear; else where it is, if that is clear; else the first place that is, or the clearest. */
  private chooseDetour(
    goal: Goal,
    style: InsetSettings,
    present: number,
    placed: number,
    goals: Refill<Goal>,
    context: Context,
  ): number {
    let best = present;
    let bestClearance = INSET_CLEARANCE.leave;
    let isCovering = false;
    for (let attempt = 0; attempt <= DETOURS; attempt++) {
      const detour = attempt === 0 ? 0 : attempt === 1 ? present : attempt - 1;
      this.moveTo(goal, style, CORNERS[style.corner] ^ detour, context, false);
      measureClearance(goal, goals, context);
      if (this.overlaps(goal, placed)) trial.clearance = -1;
      if (trial.clearance >= (attempt === 1 ? INSET_CLEARANCE.leave : INSET_CLEARANCE.return)) return detour;
      if (attempt === 1) isCovering = trial.clearance < INSET_CLEARANCE.covering;
      if (trial.clearance <= bestClearance) continue;
      best = detour;
      bestClearance = trial.clearance;
    }
    return isCovering ? best : present;
  }

  private overlaps({ viewport: rect, group: { inset } }: Goal, placed: number): boolean {
    for (let k = 0; k < placed && inset && inset.margin >= 0; k++) {
      if (rect.overlaps(this.insets.items[k].viewport)) return true;
    }
    return false;
  }

  private moveTo(
    { viewport: rect }: Goal,
    style: InsetSettings,
    place: number,
    context: Context,
    isFinal: boolean,
  ): void {
    const { screen } = context;
    const corner = place & 3;
    const gap = Math.min(style.margin, context.shortSide / 4);
    const edge = Math.max(0, gap);
    const isFull = this.taken[corner] > 0 && this.taken[corner] + rect.width + 2 * edge > screen.width;
    const along = isFull ? 0 : this.taken[corner];
    const rowStart = this.rowStarts[corner] + (isFull ? this.rowHeights[corner] + gap : 0);
    const x = Math.max(0, Math.min(Math.round(edge + along), screen.width - rect.width));
    const y = Math.max(0, Math.min(Math.round(edge + rowStart), screen.height - rect.height));
    rect.x = corner & 1 ? screen.width - rect.width - x : x;
    rect.y = corner & 2 ? screen.height - rect.height - y : y;
    if (place & MIDWAY.across) rect.x = Math.round((screen.width - rect.width) / 2);
    if (place & MIDWAY.down) rect.y = Math.round((screen.height - rect.height) / 2);
    if (!isFinal || place !== corner) return;
    this.taken[corner] = along + rect.width + gap;
    this.rowStarts[corner] = rowStart;
    this.rowHeights[corner] = Math.max(isFull ? 0 : this.rowHeights[corner], rect.height);
  }
}

/** Sets `trial.clearance`: the part of the screen between an inset and the nearest player beneath. */
function measureClearance({ viewport: rect }: Goal, goals: Refill<Goal>, { shortSide }: Context): void {
  trial.clearance = 1;
  for (let g = 0; g < goals.count; g++) {
    const { members, group } = goals.items[g];
    for (let k = 0; k < members.count && !group.inset; k++) {
      const { position } = members.items[k];
      const across = Math.abs(position.x - rect.x - rect.width / 2) - rect.width / 2;
      const down = Math.abs(position.y - rect.y - rect.height / 2) - rect.height / 2;
      trial.clearance = Math.min(trial.clearance, Math.max(across, down) / shortSide);
    }
  }
}
