import { Fence, FENCE_TAG } from '../camera/fence.js';
import { Convex, HalfPlane, UNTAGGED } from '../geometry/convex.js';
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
const fence = new Fence();
/** The half-planes that the claim was cut by, and left edges on. */
const cuts = new Pool(() => new HalfPlane());
const claim = new Convex();
const overlap = new Convex();
/** For the piece that is being kept in its level. */
const ownFence = new Fence();
const outside = new Convex();

/** Cuts the screen into convex pieces, with no gap or overlap, whatever the seams are. */
export class Tiling {
  readonly pieces = new Pool(() => new Piece());
  /** What is beyond the level to a view's own camera, and to the one that it was handed on to. */
  readonly leftovers = new Pool(() => new Convex());
  /** By index, to read tags. */
  readonly seats: Seat[] = [];

  update(seams: Seams, stage: Stage): void {
    const { pieces } = this;
    pieces.count = this.leftovers.count = 0;
    this.cut(seams, stage);
    if (!stage.settings.camera.bounds) return;
    const { count } = pieces;
    for (let k = 0; k < pieces.count; k++) this.keepInLevel(pieces.items[k], k < count, seams, stage);
  }

  piecesOf(shot: Shot): Piece[] {
    return this.pieces.toArray().filter((piece) => piece.shot === shot);
  }

  private cut(seams: Seams, stage: Stage): void {
    const { seats } = seams;
    if (seats.length === 0) return;
    let isOneView = true;
    for (let k = 0; k < seats.length; k++) {
      const seat = seats[k];
      this.seats[seat.index] = seat;
      isOneView &&= seat.shot === seats[0].shot;
    }
    if (isOneView) return this.add(seats[0], seats[0], false).setRect(stage.screen);
    for (let k = 0; k < stage.players.length; k++) {
      const landlord = stage.players[k];
      if (landlord.site.cell.count > 0) this.fill(landlord, seams, stage);
    }
    // Until the spare view has landed, its neighbours show beneath it.
    if (stage.spare?.shot && stage.spare.shot.ease.timeLeft > 0) this.fill(stage.spare, seams, stage);
  }

  private fill(landlord: Seat, seams: Seams, stage: Stage): void {
    const isHome = landlord.shot?.isFloating === false;
    const isWhole = isHome && !seams.isContested[landlord.index];
    const holder = isHome ? landlord : seams.seats[0];
    this.add(holder, landlord, isWhole).copy(landlord.site.cell);
    if (!isWhole) this.shareOut(landlord.site.cell, undefined, seams, stage);
  }

  /** Takes from a piece what lies outside its level, and leaves that to its neighbours, or else to the backdrop. */
  private keepInLevel(piece: Piece, mayHandOn: boolean, seams: Seams, stage: Stage): void {
    const { shot, landlord } = piece;
    if (!shot || !landlord || !ownFence.raise(shot, stage)) return;
    for (let k = 0; k < 4; k++) {
      outside.copy(piece);
      plane.oppose(ownFence.walls[k]);
      outside.clip(plane);
      outside.measure();
      piece.clip(ownFence.walls[k]);
      if (outside.area < SLIVER) continue;
      piece.isWhole = false;
      outside.untag();
      const heir = mayHandOn ? firstOutside(shot, seams) : undefined;
      (heir ? this.add(heir, landlord, false) : this.leftovers.next()).copy(outside);
      if (heir) this.shareOut(outside, shot, seams, stage);
    }
  }

  /**
   * Shares out a region, of which the last piece is a copy. Each player in turn, but those of `barred`, paints the
   * part that is on their side of their seams with its holder, and with all who came before. Whoever has a point on
   * their side of every seam paints it last.
   */
  private shareOut(region: Convex, barred: Shot | undefined, seams: Seams, stage: Stage): void {
    const { seats } = seams;
    const first = this.pieces.count - 1;
    const { seat: holder, landlord } = this.pieces.items[first];
    if (!holder || !landlord) return;
    for (let i = 0; i < seats.length; i++) {
      const seat = seats[i];
      if (seat === holder || seat.shot === barred) continue;
      claim.copy(region);
      clipToSide(claim, seat, holder, seams);
      for (let j = 0; j < i && claim.count > 0; j++)
        if (seats[j] !== holder && seats[j].shot !== barred) clipToSide(claim, seat, seats[j], seams);
      // A divider gives way only as far as the level goes. Beyond that, the holder has something to show.
      if (seat.shot) fence.enclose(claim, seat.shot, stage);
      claim.measure();
      if (claim.area < SLIVER) continue;
      this.listCuts(seat, seams);
      for (let k = this.pieces.count - 1; k >= first; k--) this.subtractClaim(k, seat);
      this.add(seat, landlord, false).copy(claim);
    }
  }

  private listCuts(claimant: Seat, seams: Seams): void {
    cuts.count = 0;
    for (let k = 0; k < claim.count; k++) {
      const tag = claim.corners[3 * k + 2] | 0;
      if (tag >= UNTAGGED && tag < SEAM_TAG) continue;
      const cut = cuts.next();
      const wall = fence.walls[tag >= SEAM_TAG ? 0 : FENCE_TAG - tag];
      cut.tag = tag;
      cut.x = wall.x;
      cut.y = wall.y;
      cut.offset = wall.offset;
      if (tag >= SEAM_TAG) seams.lines.read(claimant, this.seats[tag % MOST_SEATS], cut);
    }
  }

  private subtractClaim(index: number, claimant: Seat): void {
    const piece = this.pieces.items[index];
    const { seat, landlord } = piece;
    if (!seat || !landlord) return;
    overlap.copy(piece);
    for (let k = 0; k < cuts.count; k++) overlap.clip(cuts.items[k]);
    overlap.measure();
    if (overlap.area < SLIVER) return;
    // The seam with the piece's own player goes first: it leaves that player's main part in one piece.
    for (let pass = 0; pass < 2; pass++) {
      for (let k = 0; k < cuts.count; k++) {
        const cut = cuts.items[k];
        const rival = cut.tag >= SEAM_TAG ? this.seats[cut.tag % MOST_SEATS] : undefined;
        if ((rival === seat) !== (pass === 0)) continue;
        const rest = this.add(seat, landlord, false);
        rest.copy(piece);
        plane.oppose(cut);
        if (rival) plane.tag = SEAM_TAG + pairIndex(rival, claimant);
        rest.clip(plane);
        rest.measure();
        if (rest.area < SLIVER) this.pieces.count--;
        piece.clip(cut);
      }
    }
    this.pieces.release(index);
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

function firstOutside(shot: Shot, { seats }: Seams): Seat | undefined {
  for (let k = 0; k < seats.length; k++) if (seats[k].shot !== shot) return seats[k];
  return undefined;
}

function clipToSide(shape: Convex, own: Seat, other: Seat, seams: Seams): void {
  seams.lines.read(own, other, plane);
  plane.tag = SEAM_TAG + pairIndex(own, other);
  shape.clip(plane);
}
