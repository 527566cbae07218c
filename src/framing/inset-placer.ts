import type { Context } from '../context/context.js';
import { Box } from '../geometry/vector.js';
import type { Placement, Plan } from '../layout/plan.js';
import type { InsetSettings } from '../options/settings.js';
import { clear, sort } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { INSET_CLEARANCE, INSET_DWELL } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';
import type { Framed, Goal } from './goals.js';

/** Places to try, as parts of the way across and down: the corners, then along the edges, and last the middle. */
const STOPS = [0, 1, 0.5, 0.25, 0.75, 0.125, 0.375, 0.625, 0.875];
const PLACES = Float64Array.from([
  ...STOPS.flatMap((at, k) => (k < 2 ? [at, 0, at, 1] : [at, 0, at, 1, 0, at, 1, at])),
  0.5,
  0.5,
]);
const HOME = -2;

class Inset {
  /** Set on each update, before any use. */
  style!: InsetSettings;
  goal: Goal | undefined = undefined;
  readonly home = new Box();
  /** `HOME`, or an index into `PLACES`. */
  place = HOME;
  readonly rect = new Box();
  /** All that it passed over on its last move, and the seconds since it set out. */
  readonly path = new Box();
  age = Infinity;
  /** Seconds for which its home has been well clear. */
  homeClearFor = 0;

  constructor(readonly placement: ReadOnly<Placement>) {}
}

const trial = new Box();
const sweep = new Box();
/** Screens from `trial` to the nearest player beneath; under 0 if it covers one. */
const measured = { clearance: 0.5 };
const byOrder = (a: Inset, b: Inset): boolean => a.placement.order < b.placement.order;

/** Lines the insets up from their corners, and keeps them off each other and off the players beneath. */
export class InsetPlacer {
  private readonly all: PerTarget<Inset>;
  private readonly insets: Inset[] = [];
  private readonly beneath: Framed[] = [];

  constructor(private readonly framed: PerTarget<Framed>) {
    this.all = new PerTarget((target) => new Inset(framed.of(target).placement));
  }

  /** Moves the goals that are insets, with their pictures. A player's inset keeps its home while they share another view. */
  place(context: Context, plan: ReadOnly<Plan>): void {
    const { insets, beneath } = this;
    clear(insets);
    clear(beneath);
    if (!plan.hasInsets) return;
    for (const { target, group, previousGroup, inset: style } of plan.all) {
      const member = this.framed.of(target);
      if (group && !group.inset) beneath.push(member);
      if (!group || !style) continue;
      const inset = this.all.of(target);
      const goal = group.inset && group.leader.target === target ? member.goal : undefined;
      if (!inset.goal || !previousGroup || !style.avoidPlayers) inset.place = HOME;
      if (!inset.goal || !previousGroup || plan.hasJumped) inset.path.width = 0;
      inset.style = style;
      inset.goal = goal;
      insets.push(inset);
    }
    sort(insets, byOrder);
    for (let k = 0; k < insets.length; k++) this.lineUp(context, k);
    for (const inset of insets) {
      const { goal } = inset;
      if (!goal) continue;
      if (inset.style.avoidPlayers) this.avoid(context, inset);
      goal.viewport.copy(inset.rect);
      goal.centreInViewport();
      goal.placeMembers(context);
    }
  }

  /** Sets an inset's home: beside the last one from its corner, or at the start of a new row. */
  private lineUp(context: Context, index: number): void {
    const { insets } = this;
    const { home, style, placement, rect, place } = insets[index];
    const { screen } = context;
    const gap = Math.min(style.margin, context.shortSide / 4);
    const edge = Math.max(0, gap);
    const isRight = style.corner.endsWith('right');
    const isBottom = style.corner.startsWith('bottom');
    // From the corner.
    let x = edge;
    let y = edge;
    let nextRow = edge;
    for (let k = 0; k < index; k++) {
      if (insets[k].style.corner !== style.corner) continue;
      const other = insets[k].home;
      x = (isRight ? screen.width - other.x : other.x + other.width) + gap;
      y = isBottom ? screen.height - other.y - other.height : other.y;
      nextRow = Math.max(nextRow, y + other.height + gap);
    }
    home.copy(placement.slot);
    const isFull = x + home.width + edge > screen.width;
    x = Math.max(0, Math.min(Math.round(isFull ? edge : x), screen.width - home.width));
    y = Math.max(0, Math.min(Math.round(isFull ? nextRow : y), screen.height - home.height));
    home.x = isRight ? screen.width - home.width - x : x;
    home.y = isBottom ? screen.height - home.height - y : y;
    moveTrial(context, insets[index], place);
    rect.copy(trial);
  }

  /** It stays where it is for as long as it can, and goes home only when that has been clear for a while. */
  private avoid(context: Context, inset: Inset): void {
    inset.age += context.seconds;
    this.measure(context, inset, HOME);
    inset.homeClearFor =
      measured.clearance >= INSET_CLEARANCE.arrive ? inset.homeClearFor + context.seconds : 0;
    const goesHome =
      inset.place !== HOME && inset.homeClearFor > INSET_DWELL && !this.isBlocked(context, inset);
    this.measure(context, inset, inset.place);
    if (!goesHome && measured.clearance >= INSET_CLEARANCE.leave) return;

    // Any move has to gain something. One that passes over another inset, or ends in mid-screen, is a last resort.
    const isCovering = measured.clearance < 0;
    let best = goesHome ? HOME : inset.place;
    let bestScore = Math.max(-1, measured.clearance) + (isCovering ? 0 : INSET_CLEARANCE.leave);
    for (let place = HOME; place < PLACES.length && !goesHome; place += 2) {
      this.measure(context, inset, place);
      const isLastResort = place === PLACES.length - 2 || this.isBlocked(context, inset);
      const score = Math.min(measured.clearance, isLastResort ? 0 : INSET_CLEARANCE.arrive);
      if (score <= bestScore || (score < 0 && bestScore > -1)) continue;
      best = place;
      bestScore = score;
    }
    if (best === inset.place) return;
    moveTrial(context, inset, (inset.place = best));
    inset.path.copy(inset.path.width > 0 ? inset.rect : trial);
    inset.path.include(trial);
    inset.rect.copy(trial);
    inset.age = 0;
  }

  private measure(context: Context, inset: Inset, place: number): void {
    const { insets, beneath } = this;
    moveTrial(context, inset, place);
    measured.clearance = 1;
    for (const { position, target } of beneath) {
      const across = Math.abs(position.x - trial.x - trial.width / 2) - trial.width / 2;
      const down = Math.abs(position.y - trial.y - trial.height / 2) - trial.height / 2;
      measured.clearance = Math.min(
        measured.clearance,
        (Math.max(across, down) - target.radius) / context.shortSide,
      );
    }
    // Of two that overlap, the later gives way, unless it may not. A margin under 0 asks for overlap.
    for (let k = 0, isEarlier = true; k < insets.length && inset.style.margin >= 0; k++) {
      const other = insets[k];
      isEarlier &&= other !== inset;
      const counts = isEarlier || place !== inset.place || !other.style.avoidPlayers;
      if (other !== inset && other.goal && counts && trial.overlaps(other.rect)) measured.clearance = -2;
    }
  }

  /** Whether the way to `trial` passes over another inset, or over the way of one that is moving. */
  private isBlocked({ settings }: Context, inset: Inset): boolean {
    sweep.copy(trial);
    sweep.include(inset.rect);
    for (let k = 0; k < this.insets.length && inset.placement.previousGroup; k++) {
      const other = this.insets[k];
      if (
        other !== inset &&
        other.goal &&
        sweep.overlaps(other.age < settings.transition ? other.path : other.rect)
      )
        return true;
    }
    return false;
  }
}

function moveTrial({ screen, shortSide }: Context, { home, style }: Inset, place: number): void {
  trial.copy(home);
  if (place === HOME) return;
  const edge = Math.max(0, Math.min(style.margin, shortSide / 4));
  trial.x = Math.max(0, Math.round(edge + PLACES[place] * (screen.width - home.width - 2 * edge)));
  trial.y = Math.max(0, Math.round(edge + PLACES[place + 1] * (screen.height - home.height - 2 * edge)));
}
