import type { Rect, ScreenView } from '../../index.js';
import { coverBox } from '../shared/device-box.js';
import { createScratchContext } from '../shared/scratch-context.js';
import { clipToView } from './clip.js';
import type { Context2D } from './options.js';
import { saveAndNeutralize } from './state.js';

/**
 * Keeps the pixels under a translucent overlay, to mix back once it is drawn. `globalAlpha` would fade each shape
 * by itself, and drawing the overlay elsewhere would hand the game a context that is not its own.
 */
export class Underlay {
  readonly #box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #copy: Context2D | undefined;

  keep(context: Context2D, view: ScreenView<unknown>, scaleX: number, scaleY: number): void {
    const { x, y, width, height } = coverBox(view.box, scaleX, scaleY, this.#box);
    // Of the same colour space, and on the same processor, as the canvas.
    const copy = (this.#copy ??= createScratchContext({
      ...(context as CanvasRenderingContext2D).getContextAttributes?.(),
      alpha: true,
    }));
    if (copy.canvas.width < width) copy.canvas.width = width;
    if (copy.canvas.height < height) copy.canvas.height = height;
    copy.clearRect(0, 0, copy.canvas.width, copy.canvas.height);
    copy.drawImage(context.canvas, -x, -y);
  }

  mixBack(context: Context2D, view: ScreenView<unknown>, scaleX: number, scaleY: number): void {
    const { x, y, width, height } = this.#box;
    saveAndNeutralize(context);
    clipToView(context, view, scaleX, scaleY);
    // A whole number of 255ths, so that two opaque pictures add up to an opaque one.
    context.globalAlpha = Math.round(255 * (1 - view.opacity)) / 255;
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = '#000';
    context.fillRect(x, y, width, height);
    context.globalCompositeOperation = 'lighter';
    context.drawImage(this.#copy!.canvas, x, y);
    context.restore();
  }

  dispose(): void {
    if (this.#copy) this.#copy.canvas.width = 0;
    this.#copy = undefined;
  }
}
