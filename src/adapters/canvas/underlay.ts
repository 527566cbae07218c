import { createScratchContext } from '../../adapter/index.js';
import type { Rect } from '../../index.js';
import type { Context2D } from './options.js';
import { saveAndNeutralize } from './state.js';

/**
 * Keeps the pixels under a translucent overlay, to blend back once it is drawn. `globalAlpha` would fade each shape
 * by itself, and drawing the overlay elsewhere would hand the game a context that is not its own.
 */
export class Underlay {
  #box!: Rect;
  #copy: Context2D | undefined;

  save(context: Context2D, box: Rect): void {
    const { x, y, width, height } = (this.#box = box);
    // With the canvas's colour space, and like it on the CPU or the GPU.
    const copy = (this.#copy ??= createScratchContext({
      ...(context as CanvasRenderingContext2D).getContextAttributes?.(),
      alpha: true,
    }));
    if (copy.canvas.width < width) copy.canvas.width = width;
    if (copy.canvas.height < height) copy.canvas.height = height;
    copy.clearRect(0, 0, copy.canvas.width, copy.canvas.height);
    copy.drawImage(context.canvas, -x, -y);
  }

  blendBack(context: Context2D, opacity: number, clip: () => void): void {
    const { x, y, width, height } = this.#box;
    saveAndNeutralize(context);
    clip();
    // A whole number of 255ths, so that two opaque pictures add up to an opaque one.
    context.globalAlpha = Math.round(255 * (1 - opacity)) / 255;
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
