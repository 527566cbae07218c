import { HalfPlane, type Convex } from '../geometry/convex.js';
import { Vector } from '../geometry/vector.js';
import { pairIndex } from '../layout/pair-lines.js';
import type { Floaters } from '../motion/floaters.js';
import type { Seams } from '../motion/seams.js';
import type { Shot } from '../motion/shot.js';
import { SEAM_TAG, type Piece, type Tiling } from '../motion/tiling.js';
import { hasOwnCamera } from '../party/merging.js';
import { MOST_SEATS, type Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Pool } from '../support/lists.js';
import type { Divider, Line } from './types.js';

/** A divider is at full strength once its two pictures are this part of the screen out of register. */
const FULL_MISMATCH = 0.2;
/** Screens between two players at which their divider has its far width. */
const FAR_SCREENS = 4;
/** Pixels within which two edges are on one line, and under which one is too short to draw. */
const ALIGNED = 1e-4;
const SHORTEST = 1e-3;
/** A border fades out over these last pixels before the screen's edge, and as its view shrinks under this size. */
const BORDER_FADE = 12;

/** Serves as a divider, as a line to draw, or as both. */
class Stroke implements Divider<unknown>, Line {
  readonly from = new Vector();
  readonly to = new Vector();
  readonly players: [unknown, unknown] = [undefined, undefined];
  strength = 0;
  opacity = 0;
  width = 0;
  /** On the right of the way from `from` to `to`, and on the left. */
  color = '';
  otherColor = '';

  copy(other: Stroke): void {
    this.from.copy(other.from);
    this.to.copy(other.to);
    this.players[0] = other.players[0];
    this.players[1] = other.players[1];
    this.strength = this.opacity = other.strength;
    this.width = other.width;
    this.color = other.color;
    this.otherColor = other.otherColor;
  }
}

const stroke = new Stroke();
const plane = new HalfPlane();

/** Finds the seams between views and the borders of floating ones, less what higher views cover. */
export class Strokes {
  readonly dividers = new Pool(() => new Stroke());
  /** What to draw. */
  readonly lines = new Pool(() => new Stroke());
  private readonly borders = new Pool(() => new Stroke());

  constructor(
    private readonly tiling: Tiling,
    private readonly seams: Seams,
    private readonly floaters: Floaters,
  ) {}

  update(stage: Stage): void {
    const { items, count } = this.tiling.pieces;
    this.dividers.count = this.borders.count = this.lines.count = 0;
    const isVoronoi = stage.settings.layout === 'voronoi';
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
    const floating = this.floaters.shots;
    for (let k = 0; k < floating.count; k++) {
      cover(this.dividers, floating.items[k].shape);
      cover(this.borders, floating.items[k].shape);
      this.addBorder(floating.items[k], stage);
    }
    for (let k = 0; k < this.dividers.count; k++) this.addLines(this.dividers.items[k]);
    for (let k = 0; k < this.borders.count; k++) this.addLines(this.borders.items[k]);
  }

  /** A stroke of two colours is two lines, side by side. */
  private addLines(whole: Stroke): void {
    if (whole.opacity < 1 / 255 || whole.width === 0) return;
    if (whole.color === whole.otherColor) return this.lines.next().copy(whole);
    const dx = whole.to.x - whole.from.x;
    const dy = whole.to.y - whole.from.y;
    for (let side = 1; side >= -1; side -= 2) {
      const half = this.lines.next();
      const aside = (side * whole.width) / (4 * Math.sqrt(dx * dx + dy * dy));
      half.copy(whole);
      half.width /= 2;
      half.color = side > 0 ? whole.color : whole.otherColor;
      half.from.x -= aside * dy;
      half.from.y += aside * dx;
      half.to.x -= aside * dy;
      half.to.y += aside * dx;
    }
  }

  /** Whole cells of a diagram know their neighbours. */
  private addCellEdge(a: Piece, b: Piece, stage: Stage): void {
    for (let k = 0; k < a.count; k++) {
      const tag = a.corners[3 * k + 2] | 0;
      if (tag < 0 || stage.players[tag] !== b.seat) continue;
      takeEdge(a, k);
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
      takeEdge(a, k);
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
    if (!a.seat || !b.seat || isTooShort(stroke)) return;
    const tag = a.corners[3 * k + 2] | 0;
    const { seats } = this.tiling;
    // Where a divider has given way, a short stretch of a neighbour's line may bound the view.
    const first =
      tag >= SEAM_TAG ? seats[((tag - SEAM_TAG) / MOST_SEATS) | 0] : tag >= 0 ? a.landlord : a.seat;
    const second = tag >= SEAM_TAG ? seats[tag % MOST_SEATS] : tag >= 0 ? stage.players[tag] : b.seat;
    stroke.players[0] = first?.subject;
    stroke.players[1] = second?.subject;
    setMismatch(a.seat, b.seat, stage);
    stroke.strength = Math.max(stroke.strength, this.seams.firmness[pairIndex(a.seat, b.seat)]);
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
    this.dividers.next().copy(stroke);
  }

  private addBorder(shot: Shot, stage: Stage): void {
    const { shape, inset, insetness, leader } = shot;
    const { screen, settings } = stage;
    const style = inset?.border ?? settings.divider;
    stroke.width = settings.divider.width + insetness * (style.width - settings.divider.width);
    const usual =
      (leader.isPlayer ? settings.colorOf?.(leader.subject as never) : undefined) ?? settings.divider.color;
    stroke.color = stroke.otherColor =
      insetness > 0.5 && style.color !== settings.divider.color ? style.color : usual;
    // A view that peels out of another, or folds into it, has no edge while their pictures agree.
    let strength = shot === this.floaters.backdrop && inset ? insetness : 1;
    for (let k = 0; k < this.seams.seats.length; k++) {
      setMismatch(leader, this.seams.seats[k], stage);
      strength = Math.min(strength, stroke.strength);
    }
    shape.measure();
    strength =
      Math.max(strength, insetness, shot === this.floaters.backdrop && inset ? 0 : shot.firmness) *
      Math.min(1, Math.sqrt(shape.area) / BORDER_FADE);
    for (let k = 0; k < shape.count; k++) {
      takeEdge(shape, k);
      const { from, to } = stroke;
      const across = Math.min(Math.max(from.x, to.x), screen.width - Math.min(from.x, to.x));
      const down = Math.min(Math.max(from.y, to.y), screen.height - Math.min(from.y, to.y));
      stroke.strength = strength * Math.min(1, across / BORDER_FADE, down / BORDER_FADE);
      if (!isTooShort(stroke)) this.borders.next().copy(stroke);
    }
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

function takeEdge({ corners, count }: Convex, k: number): void {
  const next = k + 1 < count ? 3 * k + 3 : 0;
  stroke.from.x = corners[3 * k];
  stroke.from.y = corners[3 * k + 1];
  stroke.to.x = corners[next];
  stroke.to.y = corners[next + 1];
}

const isTooShort = ({ from, to }: Stroke): boolean =>
  Math.abs(to.x - from.x) + Math.abs(to.y - from.y) < SHORTEST;

/** Sets the strength of `stroke` by how far two players' pictures are out of register. */
function setMismatch(a: Seat, b: Seat, stage: Stage): void {
  stroke.strength = 1;
  if (!a.shot || !b.shot || hasOwnCamera(a) || hasOwnCamera(b)) return;
  const x = a.point.x - a.aim.x - (b.point.x - b.aim.x);
  const y = a.point.y - a.aim.y - (b.point.y - b.aim.y);
  const z = a.point.z - a.aim.z - (b.point.z - b.aim.z);
  const { scale } = a.shot;
  const slide =
    (scale * x - a.shot.shift.x + b.shot.shift.x) ** 2 + (scale * y - a.shot.shift.y + b.shot.shift.y) ** 2;
  // Under perspective, cameras in different places disagree at other depths, even where they agree at this one.
  const parallax = stage.foreshortening > 0 ? (x * x + y * y + z * z) / 4 : 0;
  const zoom = Math.abs(scale / b.shot.scale - 1) * stage.shortSide;
  const mismatch = Math.sqrt(slide + parallax) + zoom;
  stroke.strength = Math.min(1, mismatch / (FULL_MISMATCH * stage.shortSide));
}

/** Takes out of each stroke the part that lies under a shape. */
function cover(strokes: Pool<Stroke>, shape: Convex): void {
  for (let index = strokes.count - 1; index >= 0 && shape.count > 0; index--) {
    const whole = strokes.items[index];
    const { from, to } = whole;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    let enters = 0;
    let leaves = 1;
    for (let k = 0; k < shape.count && enters < leaves; k++) {
      shape.edge(k, plane);
      const depth = plane.offset + ALIGNED - plane.x * from.x - plane.y * from.y;
      const rate = plane.x * dx + plane.y * dy;
      if (rate > 0) leaves = Math.min(leaves, depth / rate);
      else if (rate < 0) enters = Math.max(enters, depth / rate);
      else if (depth < 0) leaves = 0;
    }
    if (enters >= leaves) continue;
    const tail = strokes.next();
    tail.copy(whole);
    tail.from.x += leaves * dx;
    tail.from.y += leaves * dy;
    if (isTooShort(tail)) strokes.count--;
    to.x = from.x + enters * dx;
    to.y = from.y + enters * dy;
    if (isTooShort(whole)) strokes.release(index);
  }
}
