import type { Context } from '../context/context.js';
import { HalfPlane } from '../geometry/convex.js';
import { Vector } from '../geometry/vector.js';
import { pairIndex, PairLines, PAIRS } from '../layout/pair-lines.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import { DIVIDER_CLEARANCE, SHUFFLE } from '../support/tuning.js';
import { MOST_TARGETS } from '../targets/target.js';
import type { Cameras } from '../transition/cameras.js';
import type { Member } from '../transition/view-camera.js';

/** Two players this close on screen have no direction between them. */
const TOUCHING = 1e-7;
/** Pixels kept clear round even a player with no room, so that what they claim is more than rounding. */
const LEAST_MARGIN = 0.005;

const line = new HalfPlane();
const coming = new HalfPlane();
const from = new Vector();
const to = new Vector();
/** A line as two points see it: the tangent of its tilt from their bisector, and how far along it cuts between them. */
const relative = { tilt: 0.5, cut: 0.5 };

/**
 * The line that shows between each two players in the tiling. It is the layout's, except that it gives way to
 * pass between where they stand, and eases from the old layout's after a change. A pixel that is on a player's
 * side of all their lines is theirs, and their own position always is: that is why nobody is ever hidden.
 */
export class Boundaries {
  readonly lines = new PairLines();
  /** By target: whether another view may have a claim on its cell. */
  readonly isContested: Uint8Array = new Uint8Array(MOST_TARGETS);
  /** By pair: how firmly the divider is drawn however alike the two cameras are. */
  readonly firmness: Float64Array = new Float64Array(PAIRS);
  /** By pair: the line when the change began. A cut of 0 stands for none. */
  private readonly oldLines = new PairLines();
  private readonly oldTilts = new Float64Array(PAIRS);
  private readonly oldCuts = new Float64Array(PAIRS);
  private hasLines = false;
  /**
   * How far the change reorders the views, from 0 to 1. Lines that turn each by itself would cut the screen into
   * shards, so in a shuffle they all go by way of the bisectors of the players' positions, which always meet cleanly.
   */
  private shuffle = 0;

  /** Remembers the lines of the last update, to ease from. */
  private restart(plan: ReadOnly<Plan>, players: readonly ReadOnly<Member>[]): void {
    this.oldCuts.fill(0);
    this.shuffle = 0;
    for (let i = 1; i < players.length; i++) {
      for (let j = 0; j < i; j++) {
        const a = players[j];
        const b = players[i];
        from.copy(a.previousPosition);
        to.copy(b.previousPosition);
        this.lines.read(a, b, line);
        if (this.hasLines && a.target.previousCamera !== b.target.previousCamera) {
          plan.layout.lineBetween(a, b, coming);
          const turn = Math.acos(Math.min(1, Math.max(-1, line.x * coming.x + line.y * coming.y)));
          this.shuffle = Math.max(this.shuffle, Math.min(1, turn / SHUFFLE.turn) ** 2);
        }
        // One who has teleported may stand just across it.
        if (this.hasLines && !relate()) giveWay(a.framed, b.framed);
        if (!this.hasLines) line.x = line.y = 0;
        relate();
        this.oldLines.write(a, b, line);
        this.oldTilts[pairIndex(a, b)] = this.oldTilts[pairIndex(b, a)] = relative.tilt;
        this.oldCuts[pairIndex(a, b)] = relative.cut;
        this.oldCuts[pairIndex(b, a)] = 1 - relative.cut;
      }
    }
  }

  update(context: Context, plan: ReadOnly<Plan>, cameras: ReadOnly<Cameras>): void {
    if (plan.hasJumped && cameras.layoutRemaining > 0)
      this.restart(
        plan,
        cameras.tiled.filter(({ wasTiled }) => wasTiled),
      );
    const { isContested, firmness } = this;
    const players = cameras.tiled;
    const hadLines = this.hasLines;
    this.hasLines = false;
    for (const player of players) {
      isContested[player.index] = 0;
      this.hasLines ||= player.camera !== players[0].camera;
    }
    for (let i = 1; i < players.length && this.hasLines; i++) {
      for (let j = 0; j < i; j++) {
        const a = players[j];
        const b = players[i];
        const hasMoved = this.draw(a, b, plan, cameras);
        this.lines.write(a, b, line);
        if (hasMoved && a.camera !== b.camera) isContested[a.index] = isContested[b.index] = 1;
        const isFirm = context.settings.hasFirmDividers && a.placement.group !== b.placement.group;
        // A floating view lands with its border already drawn.
        const old = a.wasTiled && b.wasTiled ? +hadLines * firmness[pairIndex(a, b)] : +isFirm;
        const firm = +(a.camera !== b.camera) * old + (isFirm ? context.fade : -context.fade);
        firmness[pairIndex(a, b)] = firmness[pairIndex(b, a)] = Math.max(0, Math.min(1, firm));
      }
    }
  }

  /** Sets `line`, and returns whether it is other than the layout's. */
  private draw(
    a: ReadOnly<Member>,
    b: ReadOnly<Member>,
    plan: ReadOnly<Plan>,
    cameras: ReadOnly<Cameras>,
  ): boolean {
    const remaining = cameras.layoutRemaining;
    if (a.camera === b.camera && !plan.layout.isDiagram) return partSquarely(a, b);
    // On the way to a new layout, its line is taken as the players will see it when they get there.
    const ahead = Math.min(1, 8 * remaining);
    from.x = a.position.x + ahead * (a.framed.position.x - a.position.x);
    from.y = a.position.y + ahead * (a.framed.position.y - a.position.y);
    to.x = b.position.x + ahead * (b.framed.position.x - b.position.x);
    to.y = b.position.y + ahead * (b.framed.position.y - b.position.y);
    plan.layout.lineBetween(a, b, line);
    const hasGivenWay = giveWay(a.framed, b.framed);
    if (remaining === 0 && !plan.layout.isDiagram && line.x * line.y !== 0) partSquarely(a, b);
    if (remaining === 0) return hasGivenWay;

    relate();
    const pair = pairIndex(a, b);
    const span = 1 - this.shuffle * (1 - SHUFFLE.ends);
    const old = this.oldCuts[pair] > 0 ? Math.max(0, 1 - (1 - remaining) / span) : 0;
    const next = this.oldCuts[pair] > 0 ? Math.max(0, 1 - remaining / span) : 1;
    const tilt = old * this.oldTilts[pair] + next * relative.tilt;
    const cut = 0.5 + old * (this.oldCuts[pair] - 0.5) + next * (relative.cut - 0.5);
    const dx = b.position.x - a.position.x;
    const dy = b.position.y - a.position.y;
    const length = Math.sqrt((dx * dx + dy * dy) * (1 + tilt * tilt));
    // A line that ends up as it began does not turn on the way, so rectangles stay rectangles.
    this.oldLines.read(a, b, coming);
    const isParallel = coming.x === line.x && coming.y === line.y && line.x * dx + line.y * dy > TOUCHING;
    if (length > TOUCHING && !isParallel) {
      line.x = (dx - tilt * dy) / length;
      line.y = (dy + tilt * dx) / length;
    }
    line.offset = line.x * (a.position.x + cut * dx) + line.y * (a.position.y + cut * dy);
    return true;
  }
}

/** Sets `line` level or upright, midway between two players, so that rectangles stay rectangles. */
function partSquarely({ position: a }: ReadOnly<Member>, { position: b }: ReadOnly<Member>): boolean {
  const isAcross = Math.abs(b.x - a.x) >= Math.abs(b.y - a.y);
  line.x = isAcross ? (b.x < a.x ? -1 : 1) : 0;
  line.y = isAcross ? 0 : Math.sign(b.y - a.y);
  line.offset = (line.x * (a.x + b.x) + line.y * (a.y + b.y)) / 2;
  return false;
}

/** Sets `relative` from `line`, and returns whether that passes between `from` and `to`. If not, takes their bisector. */
function relate(): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = line.x * dx + line.y * dy;
  const cut = (line.offset - line.x * from.x - line.y * from.y) / along;
  const isBetween = along > 0 && cut > 0 && cut < 1;
  relative.tilt = isBetween ? (dx * line.y - dy * line.x) / along : 0;
  relative.cut = isBetween ? cut : 0.5;
  return isBetween;
}

/** Slides `line` until it passes between `from` and `to`, and turns it only if it must. Returns whether it moved. */
function giveWay(a: { readonly margin: number }, b: { readonly margin: number }): boolean {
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
  const least = start + Math.min(firstMargin, DIVIDER_CLEARANCE * along);
  const most = start + along - Math.min(secondMargin, DIVIDER_CLEARANCE * along);
  if (line.offset >= least - TOUCHING && line.offset <= most + TOUCHING) return mustTurn;
  line.offset = Math.max(least, Math.min(most, line.offset));
  return true;
}
