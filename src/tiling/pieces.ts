import type { Context } from '../context/context.js';
import { Convex, HalfPlane, UNTAGGED } from '../geometry/convex.js';
import { pairIndex, PAIRS } from '../layout/pair-lines.js';
import { clear, Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { MOST_TARGETS } from '../targets/target.js';
import type { Cameras } from '../transition/cameras.js';
import type { Member, ViewCamera } from '../transition/view-camera.js';
import type { Boundaries } from './boundaries.js';

/** Square pixels under which a piece is only rounding. */
const SLIVER = 1e-7;

/** A convex part of one view. `Pieces` sets its fields as it hands it out. */
export class Piece extends Convex {
  player!: ReadOnly<Member>;
  camera: ReadOnly<ViewCamera> | undefined;
  /** Whose cell of the settled layout it lies in. */
  cellOwner!: ReadOnly<Member>;
  /** Whether it is all of that cell. */
  isWhole = false;
}

/** A boundary's tag is its pair's index, clear of the tags that a diagram gives. */
export const BOUNDARY_TAG = PAIRS;

const plane = new HalfPlane();
/** The half-planes that the claim was cut by, and left edges on. */
const cuts = new Pool(() => new HalfPlane());
const claim = new Convex();
const overlap = new Convex();
const outside = new Convex();

/** Cuts the screen into convex pieces, with no gap or overlap, whatever the boundaries are. */
export class Pieces {
  readonly pieces = new Pool(() => new Piece());
  /** What a view's own camera could not show, nor the one that it was handed on to. */
  readonly leftovers = new Pool(() => new Convex());
  /** By index, to read tags. */
  readonly players: ReadOnly<Member>[] = [];

  private tiled: readonly ReadOnly<Member>[] = [];

  constructor(private readonly boundaries: ReadOnly<Boundaries>) {}

  update(context: Context, cameras: ReadOnly<Cameras>): void {
    const { pieces } = this;
    this.tiled = cameras.tiled;
    clear(pieces.items);
    clear(this.leftovers.items);
    this.cut(context, cameras);
    const count = pieces.items.length;
    for (let k = 0; k < pieces.items.length; k++) this.clipToCamera(pieces.items[k], k < count);
  }

  private cut({ screen }: Context, { players, spare }: ReadOnly<Cameras>): void {
    const { tiled } = this;
    if (tiled.length === 0) return;
    // Until the spare view has landed, its neighbours show beneath it.
    const hasSpare = !!spare?.camera?.goal && spare.camera.pose.timeLeft === 0;
    let isOneView = !hasSpare;
    for (const player of tiled) {
      this.players[player.index] = player;
      isOneView &&= player.camera === tiled[0].camera;
    }
    if (isOneView) return this.add(tiled[0], tiled[0], false).setRect(screen);
    for (const cellOwner of players) {
      if (cellOwner.placement.site.cell.count > 0) this.fill(cellOwner);
    }
    if (spare && !hasSpare && spare.placement.site.cell.count > 0) this.fill(spare);
  }

  private fill(cellOwner: ReadOnly<Member>): void {
    const isHome = cellOwner.camera?.phase === 'tiled';
    const isWhole = isHome && !this.boundaries.isContested[cellOwner.index];
    const holder = isHome ? cellOwner : this.tiled[0];
    this.add(holder, cellOwner, isWhole).copy(cellOwner.placement.site.cell);
    if (!isWhole) this.shareOut(cellOwner.placement.site.cell, undefined);
  }

  /** Takes from a piece what lies beyond its camera's clip planes, and leaves that to its neighbours, or else to the backdrop. */
  private clipToCamera(piece: Piece, mayHandOn: boolean): void {
    const { camera, cellOwner } = piece;
    if (!camera) return;
    for (const clipPlane of camera.clipPlanes.items) {
      outside.copy(piece);
      plane.oppose(clipPlane);
      outside.clip(plane);
      outside.measure();
      piece.clip(clipPlane);
      if (outside.area < SLIVER) continue;
      piece.isWhole = false;
      outside.untag();
      let fallback: ReadOnly<Member> | undefined;
      for (const player of this.tiled) if (mayHandOn && player.camera !== camera) fallback ??= player;
      (fallback ? this.add(fallback, cellOwner, false) : this.leftovers.next()).copy(outside);
      if (fallback) this.shareOut(outside, camera);
    }
  }

  /**
   * Shares out a region, of which the last piece is a copy. Each player in turn, but those of `barred`, paints the
   * part that is on their side of their boundaries with its holder, and with all who came before. Whoever has a point on
   * their side of every boundary paints it last.
   */
  private shareOut(region: ReadOnly<Convex>, barred: ReadOnly<ViewCamera> | undefined): void {
    const players = this.tiled;
    const first = this.pieces.items.length - 1;
    const { player: holder, cellOwner } = this.pieces.items[first];
    for (let i = 0; i < players.length; i++) {
      const player = players[i];
      if (player === holder || player.camera === barred) continue;
      claim.copy(region);
      this.clipClaim(player, holder);
      for (let j = 0; j < i && claim.count > 0; j++)
        if (players[j] !== holder && players[j].camera !== barred) this.clipClaim(player, players[j]);
      // A divider gives way only as far as the camera has something to show.
      for (let k = 0; player.camera && k < player.camera.clipPlanes.items.length; k++)
        claim.clip(player.camera.clipPlanes.items[k]);
      claim.measure();
      if (claim.area < SLIVER) continue;
      this.listCuts(player);
      for (let k = this.pieces.items.length - 1; k >= first; k--) this.subtractClaim(k, player);
      this.add(player, cellOwner, false).copy(claim);
    }
  }

  private clipClaim(own: ReadOnly<Member>, other: ReadOnly<Member>): void {
    plane.tag = BOUNDARY_TAG + pairIndex(own, other);
    claim.clip(this.boundaries.lines.read(own, other, plane));
  }

  private listCuts(claimant: ReadOnly<Member>): void {
    clear(cuts.items);
    for (let k = 0; k < claim.count; k++) {
      const tag = claim.corners[3 * k + 2] | 0;
      if (tag >= UNTAGGED && tag < BOUNDARY_TAG) continue;
      const cut = cuts.next();
      if (tag < UNTAGGED && claimant.camera) cut.copy(claimant.camera.clipPlanes.items[UNTAGGED - 1 - tag]);
      cut.tag = tag;
      if (tag >= BOUNDARY_TAG) this.boundaries.lines.read(claimant, this.players[tag % MOST_TARGETS], cut);
    }
  }

  private subtractClaim(index: number, claimant: ReadOnly<Member>): void {
    const piece = this.pieces.items[index];
    const { player, cellOwner } = piece;
    overlap.copy(piece);
    for (const cut of cuts.items) overlap.clip(cut);
    overlap.measure();
    if (overlap.area < SLIVER) return;
    // The boundary with the piece's own player goes first: it leaves that player's main part in one piece.
    for (let pass = 0; pass < 2; pass++) {
      for (const cut of cuts.items) {
        const rival = cut.tag >= BOUNDARY_TAG ? this.players[cut.tag % MOST_TARGETS] : undefined;
        if ((rival === player) !== (pass === 0)) continue;
        const rest = this.add(player, cellOwner, false);
        rest.copy(piece);
        plane.oppose(cut);
        if (rival) plane.tag = BOUNDARY_TAG + pairIndex(rival, claimant);
        rest.clip(plane);
        rest.measure();
        if (rest.area < SLIVER) this.pieces.items.pop();
        piece.clip(cut);
      }
    }
    this.pieces.release(index);
  }

  private add(player: ReadOnly<Member>, cellOwner: ReadOnly<Member>, isWhole: boolean): Piece {
    const piece = this.pieces.next();
    piece.player = player;
    piece.camera = player.camera;
    piece.cellOwner = cellOwner;
    piece.isWhole = isWhole;
    return piece;
  }
}
