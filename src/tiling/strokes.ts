import type { Context } from '../context/context.js';
import type { Plan } from '../layout/plan.js';
import { clear, Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Cameras } from '../transition/cameras.js';
import type { ViewCamera } from '../transition/view-camera.js';
import type { Boundaries } from './boundaries.js';
import type { Pieces } from './pieces.js';
import { Dividers } from './dividers.js';
import { cover, Stroke } from './stroke.js';

/** A border fades out over these last pixels before the screen's edge, and as its view shrinks under this size. */
const BORDER_FADE = 12;

const stroke = new Stroke();

/** The lines to draw: dividers and the borders of overlays, less what higher views cover. */
export class Strokes {
  readonly dividers: Dividers;
  readonly lines = new Pool(() => new Stroke());
  private readonly borders = new Pool(() => new Stroke());

  constructor(cutter: Pieces, boundaries: ReadOnly<Boundaries>) {
    this.dividers = new Dividers(cutter, boundaries);
  }

  update(context: Context, plan: ReadOnly<Plan>, cameras: ReadOnly<Cameras>): void {
    clear(this.borders.items);
    clear(this.lines.items);
    this.dividers.update(context, plan);
    const { overlays } = cameras;
    for (const overlay of overlays) {
      cover(this.dividers, overlay.overlay.shape);
      cover(this.borders, overlay.overlay.shape);
      this.addBorder(context, overlay, cameras);
    }
    for (const divider of this.dividers.items) this.addLines(divider);
    for (const border of this.borders.items) this.addLines(border);
    const { lines } = this;
    const { hasLineCores, divider } = context.settings;
    // The cores come last, so that they run unbroken where lines meet.
    for (let k = 0, count = lines.items.length; k < count && hasLineCores; k++) {
      if (lines.items[k].color !== divider.color) continue;
      const core = lines.next();
      core.copy(lines.items[k]);
      core.width /= 2;
      core.color = '#fff';
    }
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

  private addBorder(
    context: Context,
    camera: ReadOnly<ViewCamera>,
    { tiled, backdropSource }: ReadOnly<Cameras>,
  ): void {
    const { shape, inset, insetWeight, firmness } = camera.overlay;
    const { leader } = camera;
    const { screen, settings } = context;
    const style = inset?.border ?? settings.divider;
    stroke.width = settings.divider.width + insetWeight * (style.width - settings.divider.width);
    const usual =
      (leader.target.isPlayer ? settings.colorOf?.(leader.target.subject as never) : undefined) ??
      settings.divider.color;
    stroke.color = stroke.otherColor =
      insetWeight > 0.5 && style.color !== settings.divider.color ? style.color : usual;
    // A view that peels out of another, or folds into it, has no edge while their pictures agree.
    let strength = camera === backdropSource && inset ? insetWeight : 1;
    for (const player of tiled) {
      stroke.setMismatch(context, leader, player);
      strength = Math.min(strength, stroke.strength);
    }
    strength =
      Math.max(strength, insetWeight, camera === backdropSource && inset ? 0 : firmness) *
      Math.min(1, Math.sqrt(shape.area) / BORDER_FADE);
    for (let k = 0; k < shape.count; k++) {
      stroke.takeEdge(shape, k);
      const { from, to } = stroke;
      const across = Math.min(Math.max(from.x, to.x), screen.width - Math.min(from.x, to.x));
      const down = Math.min(Math.max(from.y, to.y), screen.height - Math.min(from.y, to.y));
      stroke.strength = strength * Math.min(1, across / BORDER_FADE, down / BORDER_FADE);
      if (!stroke.isTooShort) this.borders.next().copy(stroke);
    }
  }
}
