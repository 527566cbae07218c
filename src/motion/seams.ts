import { HalfPlane } from '../geometry/convex.js';
import { Vector } from '../geometry/vector.js';
import { pairIndex, PairLines, PAIRS } from '../layout/pair-lines.js';
import { MOST_SEATS, type Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import { Ease } from './ease.js';

/** Two players this close on screen have no direction between them. */
const TOUCHING = 1e-7;
/** Pixels kept clear round even a player with no room, so that what they claim is more than rounding. */
const LEAST_MARGIN = 0.005;
/** A line keeps at least this part of the way between two players clear on each side, or their margins. */
const CLEAR = 0.4;

/** Radians by which a line must turn for a change to count as a full shuffle. */
const SHUFFLING_TURN = 1;
/** In a full shuffle, the old lines are gone, and the new ones not yet begun, but for this part of the way. */
const SHUFFLE_ENDS = 0.25;

const line = new HalfPlane();
const coming = new HalfPlane();
const from = new Vector();
const to = new Vector();
/** A line as two points see it: the tangent of its tilt from their bisector, and how far along it cuts between them. */
const relative = { tilt: 0.5, cut: 0.5 };

/**
 * The line that shows between each two players in the tiling. It is the layout's, except that it gives way to
 * pass between where they stand, and eases from the old layout's after a change. A pixel that is on a player's
 * side of all their lines is theirs, and their own stand always is: that is why nobody is ever hidden.
 */
export class Seams {
  readonly lines = new PairLines();
  /** The players in the tiling. */
  seats: readonly Seat[] = [];
  /** By seat: whether another view may have a claim on its cell. */
  readonly isContested = new Uint8Array(MOST_SEATS);
  /** By pair: how firmly the divider is drawn however alike the two cameras are. */
  readonly firmness = new Float64Array(PAIRS);
  private readonly list = new Refill<Seat>();
  private readonly ease = new Ease(1);
  /** By pair: the line when the change began. A cut of 0 stands for none. */
  private readonly oldTilts = new Float64Array(PAIRS);
  private readonly oldCuts = new Float64Array(PAIRS);
  private hasLines = false;
  /**
   * How far the change reorders the views, from 0 to 1. Lines that turn each by itself would cut the screen into
   * shards, so in a shuffle they all go by way of the bisectors of the stands, which always meet cleanly.
   */
  private shuffle = 0;
  /** By seat: whether it was in the tiling in the last update. */
  private readonly wasTiled = new Uint8Array(MOST_SEATS);

  /** Remembers the lines of the last update to ease from. Call it before the stands move. */
  restart(stage: Stage): void {
    this.oldCuts.fill(0);
    this.shuffle = 0;
    const { seats } = this;
    for (let i = 1; i < seats.length; i++) {
      for (let j = 0; j < i; j++) {
        const [a, b] = [seats[j], seats[i]];
        from.copy(a.stand);
        to.copy(b.stand);
        this.lines.read(a, b, line);
        if (this.hasLines && a.shot !== b.shot && a.group && b.group && !a.group.inset && !b.group.inset) {
          stage.lines.read(a, b, coming);
          const turn = Math.acos(Math.min(1, Math.max(-1, line.x * coming.x + line.y * coming.y)));
          this.shuffle = Math.max(this.shuffle, Math.min(1, turn / SHUFFLING_TURN) ** 2);
        }
        // One who has teleported may stand just across it.
        if (this.hasLines && !relate()) giveWay(a, b);
        if (!this.hasLines || !relate()) [relative.tilt, relative.cut] = [0, 0.5];
        this.oldTilts[pairIndex(a, b)] = this.oldTilts[pairIndex(b, a)] = relative.tilt;
        this.oldCuts[pairIndex(a, b)] = relative.cut;
        this.oldCuts[pairIndex(b, a)] = 1 - relative.cut;
      }
    }
    this.ease.restart(stage.duration);
  }

  advance(stage: Stage): void {
    this.ease.advance(stage);
    stage.reshaping = this.ease.progress;
  }

  update(stage: Stage): void {
    const { list, isContested, firmness, wasTiled } = this;
    list.count = 0;
    for (let k = 0; k < stage.players.length; k++) {
      const seat = stage.players[k];
      if (seat.shot?.isFloating === false) list.add(seat);
    }
    const seats = (this.seats = list.toArray());
    const hadLines = this.hasLines;
    this.hasLines = false;
    for (let k = 0; k < seats.length; k++) {
      const seat = seats[k];
      isContested[seat.index] = 0;
      this.hasLines ||= seat.shot !== seats[0].shot;
    }
    const { fade } = stage;
    const isFirm = stage.settings.hasFirmDividers;
    for (let i = 1; i < seats.length && this.hasLines; i++) {
      for (let j = 0; j < i; j++) {
        const a = seats[j];
        const b = seats[i];
        const hasMoved = this.draw(a, b, stage);
        this.lines.write(a, b, line);
        if (hasMoved && a.shot !== b.shot) isContested[a.index] = isContested[b.index] = 1;
        // A floating view lands with its border already drawn.
        const hasLanded = !wasTiled[a.index] || !wasTiled[b.index];
        const old =
          a.shot === b.shot
            ? 0
            : hasLanded
              ? +(isFirm && a.group !== b.group)
              : hadLines
                ? firmness[pairIndex(a, b)]
                : 0;
        const firm = isFirm && a.group !== b.group ? Math.min(1, old + fade) : Math.max(0, old - fade);
        firmness[pairIndex(a, b)] = firmness[pairIndex(b, a)] = firm;
      }
    }
    for (let k = 0; k < MOST_SEATS; k++) wasTiled[k] = 0;
    for (let k = 0; k < seats.length; k++) wasTiled[seats[k].index] = 1;
  }

  /** Sets `line`, and returns whether it is other than the layout's. */
  private draw(a: Seat, b: Seat, stage: Stage): boolean {
    const progress = stage.reshaping;
    // On the way to a new layout, its line is taken as the players will see it when they get there.
    const ahead = Math.min(1, 8 * progress);
    from.x = a.stand.x + ahead * (a.goal.x - a.stand.x);
    from.y = a.stand.y + ahead * (a.goal.y - a.stand.y);
    to.x = b.stand.x + ahead * (b.goal.x - b.stand.x);
    to.y = b.stand.y + ahead * (b.goal.y - b.stand.y);
    stage.lines.read(a, b, line);
    const hasGivenWay = giveWay(a, b);
    if (progress === 0) return hasGivenWay;

    if (!relate()) [relative.tilt, relative.cut] = [0, 0.5];
    const pair = pairIndex(a, b);
    const span = 1 - this.shuffle * (1 - SHUFFLE_ENDS);
    const old = this.oldCuts[pair] > 0 ? Math.max(0, 1 - (1 - progress) / span) : 0;
    const next = this.oldCuts[pair] > 0 ? Math.max(0, 1 - progress / span) : 1;
    const tilt = old * this.oldTilts[pair] + next * relative.tilt;
    const cut = 0.5 + old * (this.oldCuts[pair] - 0.5) + next * (relative.cut - 0.5);
    const dx = b.stand.x - a.stand.x;
    const dy = b.stand.y - a.stand.y;
    const length = Math.sqrt((dx * dx + dy * dy) * (1 + tilt * tilt));
    if (length > TOUCHING) {
      line.x = (dx - tilt * dy) / length;
      line.y = (dy + tilt * dx) / length;
    }
    line.offset = line.x * (a.stand.x + cut * dx) + line.y * (a.stand.y + cut * dy);
    return true;
  }
}

/** Sets `relative` from `line`, `from` and `to`. Returns false if the line doesn't pass between them. */
function relate(): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = line.x * dx + line.y * dy;
  if (!(along > 0)) return false;
  relative.tilt = (dx * line.y - dy * line.x) / along;
  relative.cut = (line.offset - line.x * from.x - line.y * from.y) / along;
  return relative.cut > 0 && relative.cut < 1;
}

/** Slides `line` until it passes between `from` and `to`, and turns it only if it must. Returns whether it moved. */
function giveWay(a: Seat, b: Seat): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  let along = line.x * dx + line.y * dy;
  const firstMargin = Math.max(a.margin, LEAST_MARGIN);
  const secondMargin = Math.max(b.margin, LEAST_MARGIN);
  const length = Math.sqrt(dx * dx + dy * dy);
  const leastAlong = Math.min((firstMargin + secondMargin) / 8, length / 8);
  const mustTurn = along < leastAlong && length > TOUCHING;
  if (mustTurn) {
    // Past the widest angle, the turn falls back to none at all, so that it never flips from one side to the other.
    const widest = Math.acos(leastAlong / length);
    const angle = Math.atan2(dx * line.y - dy * line.x, along);
    const part = (Math.PI - Math.abs(angle)) / (Math.PI - widest);
    const fromMiddle = line.offset - line.x * (from.x + dx / 2) - line.y * (from.y + dy / 2);
    const direction = Math.atan2(dy, dx) + Math.sign(angle) * widest * part;
    line.x = Math.cos(direction);
    line.y = Math.sin(direction);
    line.offset = line.x * (from.x + dx / 2) + line.y * (from.y + dy / 2) + part * fromMiddle;
    along = line.x * dx + line.y * dy;
  }
  const start = line.x * from.x + line.y * from.y;
  const least = start + Math.min(firstMargin, CLEAR * along);
  const most = start + along - Math.min(secondMargin, CLEAR * along);
  if (line.offset >= least - TOUCHING && line.offset <= most + TOUCHING) return mustTurn;
  line.offset = Math.max(least, Math.min(most, line.offset));
  return true;
}
