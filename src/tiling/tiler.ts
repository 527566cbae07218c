import type { Context } from '../context/context.js';
import type { Convex } from '../geometry/convex.js';
import type { Plan } from '../layout/plan.js';
import type { Pool } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Cameras, PreviousTiling } from '../transition/cameras.js';
import type { ViewCamera } from '../transition/view-camera.js';
import { Boundaries } from './boundaries.js';
import { Pieces, type Piece } from './pieces.js';
import type { Stroke } from './stroke.js';
import { Strokes } from './strokes.js';

/** The tiling stage's output. */
export interface Tiling {
  /** Convex parts of the tiled views. With the leftovers, which are the backdrop's, they cover the screen once. */
  readonly pieces: Pool<Piece>;
  readonly leftovers: Pool<Convex>;
  readonly dividers: Pool<Stroke>;
  readonly lines: Pool<Stroke>;
}

/** The tiling stage: cuts the screen among the cameras, and finds the lines between their views. */
export class Tiler implements Tiling, PreviousTiling {
  private readonly boundaries = new Boundaries();
  private readonly cutter = new Pieces(this.boundaries);
  private readonly strokes = new Strokes(this.cutter, this.boundaries);
  readonly pieces = this.cutter.pieces;
  readonly leftovers = this.cutter.leftovers;
  readonly dividers = this.strokes.dividers;
  readonly lines = this.strokes.lines;

  update(context: Context, plan: ReadOnly<Plan>, cameras: ReadOnly<Cameras>): ReadOnly<Tiling> {
    this.boundaries.update(context, plan, cameras);
    this.cutter.update(context, cameras);
    this.strokes.update(context, plan, cameras);
    return this;
  }

  shapesOf(camera: ReadOnly<ViewCamera>): ReadOnly<Convex>[] {
    const shapes: ReadOnly<Convex>[] = camera.isOverlay
      ? [camera.overlay.shape]
      : this.pieces.items.filter((piece) => piece.camera === camera);
    return shapes.filter(({ count }) => count > 0);
  }
}
