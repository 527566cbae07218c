import { deviceBox, isShown, outlineTracer, strokeLines } from '../../adapter/index.js';
import type { Frame, Rect, View } from '../../index.js';
import { mixBackground } from './background.js';
import type { CanvasOptions, Context2D } from './options.js';
import { isLost, restoreToMark, saveAndNeutralize, saveWithMark } from './state.js';
import { Underlay } from './underlay.js';

/** Draws frames across the whole of a canvas. */
export class Painter<Player, Context extends Context2D> {
  readonly #context: Context;
  readonly #underlay = new Underlay();

  constructor(context: Context) {
    this.#context = context;
  }

  paint(frame: Frame<Player>, options: CanvasOptions<Player, Context>): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    if (width === 0 || height === 0 || frame.width === 0 || frame.height === 0) return;
    const traceOutline = outlineTracer(frame, context.canvas);
    const whole = { x: 0, y: 0, width, height };
    const clears = options.clear ?? true;
    const [first] = frame.views;
    // All that is drawn under a slanted clip is slow. So the first view takes its whole box, and the rest wipe their parts.
    const spill =
      clears && first && !first.rectangular && !first.overlay ? deviceBox(frame, first, whole) : undefined;
    this.#clearAndFill(clears ? whole : undefined, undefined);
    for (const view of frame.views) {
      if (isLost(context)) return;
      if (!isShown(view)) continue;
      const clip = (): void => {
        context.resetTransform();
        context.beginPath();
        if (spill && view === first) context.rect(spill.x, spill.y, spill.width, spill.height);
        else traceOutline(context, view);
        context.clip();
        context.beginPath();
      };
      if (view.opacity < 1) this.#underlay.save(context, deviceBox(frame, view, context.canvas));
      this.#paintView(frame, view, options, clip, view.overlay ? whole : view === first ? undefined : spill);
      if (view.opacity < 1) this.#underlay.blendBack(context, view.opacity, clip);
    }
    if (frame.lines.length === 0) return;
    saveAndNeutralize(context);
    strokeLines(context, frame, context.canvas);
    context.restore();
  }

  dispose(): void {
    this.#underlay.dispose();
  }

  #paintView(
    frame: Frame<Player>,
    view: View<Player>,
    { background, drawWorld }: CanvasOptions<Player, Context>,
    clip: () => void,
    wiped: Rect | undefined,
  ): void {
    const context = this.#context;
    const color =
      typeof background === 'function' ? mixBackground(context, frame, view, background) : background;
    saveWithMark(context, () => {
      const scaleX = context.canvas.width / frame.width;
      const scaleY = context.canvas.height / frame.height;
      if (frame.views.length > 1) clip();
      this.#clearAndFill(wiped, color);
      const { a, b, c, d, e, f } = view.transform;
      context.setTransform(a * scaleX, b * scaleY, c * scaleX, d * scaleY, e * scaleX, f * scaleY);
    });
    try {
      drawWorld(context, view);
    } finally {
      restoreToMark(context);
    }
  }

  /** Clears a box, and then colours all that the clip lets through. */
  #clearAndFill(wiped: Rect | undefined, color: string | undefined): void {
    const context = this.#context;
    const { width, height } = context.canvas;
    if (wiped) {
      context.save();
      context.resetTransform();
      context.clearRect(wiped.x, wiped.y, wiped.width, wiped.height);
      context.restore();
    }
    if (color === undefined) return;
    saveAndNeutralize(context);
    context.fillStyle = color;
    context.fillRect(0, 0, width, height);
    context.restore();
  }
}
