import { HalfPlane } from '../geometry/convex.js';
import { pairIndex } from '../layout/pair-lines.js';
import type { Motion } from '../motion/motion.js';
import { SEAM_TAG, type Piece } from '../motion/tiling.js';
import { MOST_SEATS } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Pool } from '../support/lists.js';
import { ALIGNED, Stroke } from './stroke.js';

/** Screens between two players at which their divider has its far width. */
const FAR_SCREENS = 4;

const stroke = new Stroke();
const plane = new HalfPlane();

/** The edges that pieces of different views share. */
export class Dividers extends Pool<Stroke> {
  constructor(private readonly motion: Motion) {
    super(() => new Stroke());
  }

  update(stage: Stage): void {
    const { items, count } = this.motion.tiling.pieces;
    this.count = 0;
    const { isVoronoi } = stage.settings;
    let isDiagram = isVoronoi;
    for (let k = 0; k < count; k++) isDiagram &&= items[k].isWhole;
    for (let k = 0; k < count && !isDiagram; k++) items[k].enbox();
    for (let i = 0; i < count; i++) {
      const a = items[i];
      for (let j = i + 1; j < count; j++) {
        const b = items[j];
        if (a.shot === b.shot) continue;
        if (isVoronoi && a.isWhole && b.isWhole) this.addCellEdge(a, b, stage);
        else if (areNear(a, b)) this.addSharedEdge(a, b, stage);
      }
    }
  }

  /** Whole cells of a diagram know their neighbours. */
  private addCellEdge(a: Piece, b: Piece, stage: Stage): void {
    for (let k = 0; k < a.count; k++) {
      const tag = a.corners[3 * k + 2] | 0;
      if (tag < 0 || stage.players[tag] !== b.seat) continue;
      stroke.takeEdge(a, k);
      return this.addDivider(a, b, k, stage);
    }
  }

  private addSharedEdge(a: Piece, b: Piece, stage: Stage): void {
    const { corners } = b;
    for (let k = 0; k < a.count; k++) {
      a.edge(k, plane);
      // Along the edge, the stretch that the other's corners on its line span.
      let start = Infinity;
      let end = -Infinity;
      let isApart = plane.x === 0 && plane.y === 0;
      for (let at = 0; at < 3 * b.count && !isApart; at += 3) {
        const distance = plane.x * corners[at] + plane.y * corners[at + 1] - plane.offset;
        isApart = distance < -ALIGNED;
        if (distance > ALIGNED) continue;
        start = Math.min(start, plane.x * corners[at + 1] - plane.y * corners[at]);
        end = Math.max(end, plane.x * corners[at + 1] - plane.y * corners[at]);
      }
      if (isApart) continue;
      stroke.takeEdge(a, k);
      const { from, to } = stroke;
      const before = Math.max(0, start - (plane.x * from.y - plane.y * from.x));
      const after = Math.max(0, plane.x * to.y - plane.y * to.x - end);
      if (!(before + after < plane.x * (to.y - from.y) - plane.y * (to.x - from.x))) continue;
      from.x -= plane.y * before;
      from.y += plane.x * before;
      to.x += plane.y * after;
      to.y -= plane.x * after;
      return this.addDivider(a, b, k, stage);
    }
  }

  /** Adds `stroke`, which lies on edge `k` of the first piece. */
  private addDivider(a: Piece, b: Piece, k: number, stage: Stage): void {
    if (!a.seat || !b.seat || stroke.isTooShort) return;
    const tag = a.corners[3 * k + 2] | 0;
    const { seats } = this.motion.tiling;
    // Where a divider has given way, a short stretch of a neighbour's line may bound the view.
    const first =
      tag >= SEAM_TAG ? seats[((tag - SEAM_TAG) / MOST_SEATS) | 0] : tag >= 0 ? a.landlord : a.seat;
    const second = tag >= SEAM_TAG ? seats[tag % MOST_SEATS] : tag >= 0 ? stage.players[tag] : b.seat;
    stroke.players[0] = first?.subject;
    stroke.players[1] = second?.subject;
    stroke.setMismatch(a.seat, b.seat, stage);
    stroke.strength = Math.max(stroke.strength, this.motion.seams.firmness[pairIndex(a.seat, b.seat)]);
    const { divider, farWidth, colorOf } = stage.settings;
    const { point: here } = a.seat;
    const { point: there } = b.seat;
    const screens =
      Math.sqrt((here.x - there.x) ** 2 + (here.y - there.y) ** 2 + (here.z - there.z) ** 2) /
      stage.screen.width;
    stroke.width =
      divider.width +
      (farWidth - divider.width) * Math.max(0, Math.min(1, (screens - 1) / (FAR_SCREENS - 1)));
    stroke.color = colorOf?.(a.seat.subject as never) ?? divider.color;
    stroke.otherColor = colorOf?.(b.seat.subject as never) ?? divider.color;
    this.next().copy(stroke);
  }
}

function areNear(a: Piece, b: Piece): boolean {
  return (
    a.left < b.right + ALIGNED &&
    b.left < a.right + ALIGNED &&
    a.top < b.bottom + ALIGNED &&
    b.top < a.bottom + ALIGNED
  );
}
