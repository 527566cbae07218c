import { Convex, HalfPlane } from '../geometry/convex.js';
import { pairIndex, PAIRS } from '../layout/pair-lines.js';
import { MOST_SEATS, type Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Pool } from '../support/lists.js';
import type { Seams } from './seams.js';
import type { Shot } from './shot.js';

/** Square pixels under which a piece is only rounding. */
const SLIVER = 1e-7;

/** A convex part of one view. */
export class Piece extends Convex {
  seat: Seat | undefined = undefined;
  shot: Shot | undefined = undefined;
  /** Whose cell of the settled layout it lies in. */
  landlord: Seat | undefined = undefined;
  /** Whether it is all of that cell. */
  isWhole = false;
}

/** A seam's tag is its pair's index, clear of the tags that a diagram gives. */
export const SEAM_TAG = PAIRS;

const plane = new HalfPlane();
const claim = new Convex();
const overlap = new Convex();

/** Cuts the screen into convex pieces, with no gap or overlap, whatever the seams are. */
export class Tiling {
  readonly pieces = new Pool(() => new Piece());
  /** By index, to read tags. */
  readonly seats: Seat[] = [];

  update(seams: Seams, stage: Stage): void {
    const { seats } = seams;
    this.pieces.count = 0;
    if (seats.length === 0) return;
    let isOneView = true;
    for (const seat of seats) {
      this.seats[seat.index] = seat;
      isOneView &&= seat.shot === seats[0].shot;
    }
    if (isOneView) return this.add(seats[0], seats[0], false).setRect(stage.screen);
    for (const landlord of stage.players) {
      if (landlord.site.cell.count > 0) this.fill(landlord, seams);
    }
    // Until the spare view has landed, its neighbours show beneath it.
    if (stage.spare?.shot && stage.spare.shot.ease.timeLeft > 0) this.fill(stage.spare, seams);
  }

  private fill(landlord: Seat, seams: Seams): void {
    const isHome = landlord.shot?.isFloating === false;
    const isWhole = isHome && !seams.isContested[landlord.index];
    const first = this.pieces.count;
    const holder = isHome ? landlord : seams.seats[0];
    this.add(holder, landlord, isWhole).copy(landlord.site.cell);
    if (!isWhole) this.shareOut(first, holder, landlord, seams);
  }

  /**
   * Each player in turn paints the part of a cell that is on their side of their seams with its holder, and with
   * all who came before. Whoever has a point on their side of every seam paints it last.
   */
  private shareOut(first: number, holder: Seat, landlord: Seat, seams: Seams): void {
    const { seats } = seams;
    for (let i = 0; i < seats.length; i++) {
      const seat = seats[i];
      if (seat === holder) continue;
      claim.copy(landlord.site.cell);
      clipToSide(claim, seat, holder, seams);
      for (let j = 0; j < i && claim.count > 0; j++)
        if (seats[j] !== holder) clipToSide(claim, seat, seats[j], seams);
      claim.measure();
      if (claim.area < SLIVER) continue;
      for (let k = this.pieces.count - 1; k >= first; k--) this.subtractClaim(k, seat, seams);
      this.add(seat, landlord, false).copy(claim);
    }
  }

  private subtractClaim(index: number, claimant: Seat, seams: Seams): void {
    const piece = this.pieces.items[index];
    const { seat, landlord } = piece;
    if (!seat || !landlord) return;
    overlap.copy(piece);
    for (let k = 0; k < claim.count && overlap.count > 0; k++) {
      const rival = this.rivalAcross(k, claimant);
      if (rival) clipToSide(overlap, claimant, rival, seams);
    }
    overlap.measure();
    if (overlap.area < SLIVER) return;
    // The seam with the piece's own player goes first: it leaves that player's main part in one piece.
    for (let pass = 0; pass < 2; pass++) {
      for (let k = 0; k < claim.count; k++) {
        const rival = this.rivalAcross(k, claimant);
        if (!rival || (rival === seat) !== (pass === 0)) continue;
        const rest = this.add(seat, landlord, false);
        rest.copy(piece);
        clipToSide(rest, rival, claimant, seams);
        rest.measure();
        if (rest.area < SLIVER) this.pieces.count--;
        clipToSide(piece, claimant, rival, seams);
      }
    }
    this.pieces.release(index);
  }

  /** Whose seam with the claimant makes edge `k` of the claim; nobody's, if it is an edge of the cell. */
  private rivalAcross(k: number, claimant: Seat): Seat | undefined {
    const tag = claim.corners[3 * k + 2] | 0;
    return tag >= SEAM_TAG ? this.seats[tag - SEAM_TAG - claimant.index * MOST_SEATS] : undefined;
  }

  private add(seat: Seat, landlord: Seat, isWhole: boolean): Piece {
    const piece = this.pieces.next();
    piece.seat = seat;
    piece.shot = seat.shot;
    piece.landlord = landlord;
    piece.isWhole = isWhole;
    return piece;
  }
}

function clipToSide(shape: Convex, own: Seat, other: Seat, seams: Seams): void {
  seams.lines.read(own, other, plane);
  plane.tag = SEAM_TAG + pairIndex(own, other);
  shape.clip(plane);
}
