import type { Frame, View } from '../../index.js';
import { hiddenStepHeight } from '../shared/context-clip.js';
import { strokeLines } from '../shared/context-lines.js';
import { isShown } from '../shared/view-triangles.js';
import { mixBackground } from './background.js';
import { clipToView } from './clip.js';
import type { CanvasOptions, Context2D } from './options.js';
import { isLost, restoreToMark, saveAndNeutralize, saveWithMark } from './state.js';
import { Underlay } from './underlay.js';

/** Draws frames across the whole of a canvas. */
export class Painter<Player, Context extends Context2D> {
  readonly #context: Context;
  readonly #underlay = new Underlay();
  #width = 0;
  #height = 0;
  /** Canvas pixels for a screen unit. */
  #scaleX = 1;
  #scaleY = 1;
  #stepHeight = 1;

  constructor(context: Context) {
    this.#context = context;
  }

  paint(frame: Frame<Player>, options: CanvasOptions<Player, Context>): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    if (width === 0 || height === 0 || frame.width === 0 || frame.height === 0) return;
    this.#width = width;
    this.#height = height;
    this.#scaleX = width / frame.width;
    this.#scaleY = height / frame.height;
    this.#stepHeight = hiddenStepHeight(frame, Math.min(this.#scaleX, this.#scaleY));
    this.#wash(options.clear ?? true, undefined);
    for (const view of frame.views) {
      if (isLost(context)) return;
      if (!isShown(view)) continue;
      if (view.opacity < 1) this.#underlay.keep(context, view, this.#scaleX, this.#scaleY);
      this.#paintView(frame, view, options);
      if (view.opacity < 1) this.#underlay.mixBack(context, view, this.#scaleX, this.#scaleY);
    }
    if (frame.lines.length === 0) return;
    saveAndNeutralize(context);
    strokeLines(context, frame.lines, this.#scaleX, this.#scaleY);
    context.restore();
  }

  dispose(): void {
    this.#underlay.dispose();
  }

  #paintView(
    frame: Frame<Player>,
    view: View<Player>,
    { background, drawWorld }: CanvasOptions<Player, Context>,
  ): void {
    const context = this.#context;
    const color =
      typeof background === 'function' ? mixBackground(context, frame, view, background) : background;
    saveWithMark(context, () => {
      const scaleX = this.#scaleX;
      const scaleY = this.#scaleY;
      if (frame.views.length > 1)
        clipToView(context, view, scaleX, scaleY, view.overlay ? 1 : this.#stepHeight);
      this.#wash(view.overlay, color);
      const { a, b, c, d, e, f } = view.transform;
      context.setTransform(a * scaleX, b * scaleY, c * scaleX, d * scaleY, e * scaleX, f * scaleY);
    });
    try {
      drawWorld(context, view);
    } finally {
      restoreToMark(context);
    }
  }

  /** Clears and colours all that the clip lets through. */
  #wash(clear: boolean, color: string | undefined): void {
    const context = this.#context;
    if (clear) {
      context.save();
      context.resetTransform();
      context.clearRect(0, 0, this.#width, this.#height);
      context.restore();
    }
    if (color === undefined) return;
    saveAndNeutralize(context);
    context.fillStyle = color;
    context.fillRect(0, 0, this.#width, this.#height);
    context.restore();
  }
}
