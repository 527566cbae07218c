import type { Context } from '../context/context.js';
import { HalfPlane } from '../geometry/convex.js';
import { pairIndex } from '../layout/pair-lines.js';
import type { Plan } from '../layout/plan.js';
import { clear, Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { FAR_SCREENS } from '../support/tuning.js';
import { MOST_TARGETS } from '../targets/target.js';
import type { Boundaries } from './boundaries.js';
import { BOUNDARY_TAG, type Piece, type Pieces } from './pieces.js';
import { ALIGNED, Stroke } from './stroke.js';

const stroke = new Stroke();
const plane = new HalfPlane();

/** The edges that pieces of different views share. */
export class Dividers extends Pool<Stroke> {
  constructor(
    private readonly cutter: Pieces,
    private readonly boundaries: ReadOnly<Boundaries>,
  ) {
    super(() => new Stroke());
  }

  update(context: Context, plan: ReadOnly<Plan>): void {
    const pieces = this.cutter.pieces.items;
    clear(this.items);
    const hasCells = plan.layout.isDiagram;
    let isDiagram = hasCells;
    for (const piece of pieces) isDiagram &&= piece.isWhole;
    for (let k = 0; k < pieces.length && !isDiagram; k++) pieces[k].measureBox();
    for (let i = 0; i < pieces.length; i++) {
      const a = pieces[i];
      for (let j = i + 1; j < pieces.length; j++) {
        const b = pieces[j];
        if (a.camera === b.camera) continue;
        if (hasCells && a.isWhole && b.isWhole) this.addCellEdge(context, a, b, plan);
        else if (areNear(a, b)) this.addSharedEdge(context, a, b, plan);
      }
    }
  }

  /** Whole cells of a diagram know their neighbours. */
  private addCellEdge(context: Context, a: Piece, b: Piece, plan: ReadOnly<Plan>): void {
    for (let k = 0; k < a.count; k++) {
      const tag = a.corners[3 * k + 2] | 0;
      if (tag < 0 || plan.players[tag] !== b.player.placement) continue;
      stroke.takeEdge(a, k);
      return this.addDivider(context, a, b, k, plan);
    }
  }

  private addSharedEdge(context: Context, a: Piece, b: Piece, plan: ReadOnly<Plan>): void {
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
      return this.addDivider(context, a, b, k, plan);
    }
  }

  /** Adds `stroke`, which lies on edge `k` of the first piece. */
  private addDivider(context: Context, a: Piece, b: Piece, k: number, plan: ReadOnly<Plan>): void {
    if (stroke.isTooShort) return;
    const tag = a.corners[3 * k + 2] | 0;
    const { players } = this.cutter;
    // Where a divider has given way, a short stretch of a neighbour's line may bound the view.
    const first =
      tag >= BOUNDARY_TAG
        ? players[((tag - BOUNDARY_TAG) / MOST_TARGETS) | 0]
        : tag >= 0
          ? a.cellOwner
          : a.player;
    const second =
      tag >= BOUNDARY_TAG ? players[tag % MOST_TARGETS] : tag >= 0 ? plan.players[tag] : b.player;
    stroke.players[0] = first?.target.subject;
    stroke.players[1] = second?.target.subject;
    stroke.setMismatch(context, a.player, b.player);
    stroke.strength = Math.max(stroke.strength, this.boundaries.firmness[pairIndex(a.player, b.player)]);
    const { divider, farWidth, colorOf } = context.settings;
    const { world: here } = a.player.target;
    const { world: there } = b.player.target;
    const screens =
      (Math.sqrt((here.x - there.x) ** 2 + (here.y - there.y) ** 2 + (here.z - there.z) ** 2) *
        context.projection.pixelsPerUnit) /
      context.screen.width;
    stroke.width =
      divider.width +
      (farWidth - divider.width) * Math.max(0, Math.min(1, (screens - 1) / (FAR_SCREENS - 1)));
    stroke.color = colorOf?.(a.player.target.subject as never) ?? divider.color;
    stroke.otherColor = colorOf?.(b.player.target.subject as never) ?? divider.color;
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
