import { Overrides } from '../../adapter/index.js';
import type { Context2D } from './options.js';
import { resizeKeepingState } from './state.js';

/** Games that size a canvas for the display often go no denser than this. */
const usualRatioCap = 2;

function contentSize(canvas: HTMLCanvasElement): { width: number; height: number } {
  const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(canvas);
  return {
    width: canvas.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight),
    height: canvas.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom),
  };
}

/**
 * Finds how many canvas pixels make a screen unit. A size that the game gave the canvas is never changed; a canvas
 * that was given none is kept as sharp as the display, at the size that the page lays it out.
 */
export class CanvasSizer {
  readonly #context: Context2D;
  /** None for an `OffscreenCanvas`. */
  readonly #element: HTMLCanvasElement | undefined;
  /** The size of the canvas when `#ratio` was found. */
  #width = NaN;
  #height = NaN;
  #ratio = 1;
  /** Whether the game gave the canvas no size, so that it is ours to set. */
  #isFitted = false;
  readonly #styles = new Overrides();

  constructor(context: Context2D) {
    this.#context = context;
    this.#element = 'style' in context.canvas ? context.canvas : undefined;
  }

  /** Brings the canvas up to date with the page, and returns the ratio: `stated`, if there is one. */
  measure(stated: number | undefined): number {
    const canvas = this.#element;
    // Reading `clientWidth` makes the browser lay out the page.
    if (canvas && (this.#isFitted || this.#wasResized(canvas)) && canvas.clientWidth > 0) {
      if (this.#wasResized(canvas)) this.#inspect(canvas);
      if (this.#isFitted) this.#fit(canvas, stated ?? devicePixelRatio);
    }
    return stated ?? this.#contextScale() ?? this.#ratio;
  }

  /** Leaves a fitted canvas as it was found. */
  dispose(): void {
    const canvas = this.#element;
    if (canvas && this.#isFitted && !this.#wasResized(canvas)) {
      resizeKeepingState(this.#context, () => {
        canvas.removeAttribute('width');
        canvas.removeAttribute('height');
      });
    }
    this.#release();
    this.#width = NaN;
  }

  #wasResized(canvas: HTMLCanvasElement): boolean {
    return canvas.width !== this.#width || canvas.height !== this.#height;
  }

  /**
   * Finds the ratio only when the game sets a size, so that a fixed canvas keeps its units however the page stretches
   * it.
   */
  #inspect(canvas: HTMLCanvasElement): void {
    this.#release();
    this.#width = canvas.width;
    this.#height = canvas.height;
    if (canvas.hasAttribute('width') || canvas.hasAttribute('height')) {
      const { width } = contentSize(canvas);
      const ratios = [devicePixelRatio, Math.min(devicePixelRatio, usualRatioCap)];
      this.#ratio = ratios.find((ratio) => Math.abs(width * ratio - canvas.width) <= ratio + 1) ?? 1;
      return;
    }
    // Where CSS gives no width or height, layout follows the canvas's pixels, and each fit would grow the canvas again.
    const { style } = canvas;
    const laidOut = getComputedStyle(canvas);
    const { width } = laidOut;
    const styles = this.#styles;
    this.#isFitted = true;
    if (laidOut.aspectRatio === 'auto')
      styles.set(style, 'aspectRatio', `${canvas.width} / ${canvas.height}`);
    styles.assign(style, { contain: 'size', containIntrinsicSize: `${canvas.width}px ${canvas.height}px` });
    // Safari before 17 ignores that size, and shrinks a canvas to nothing if CSS gives it neither side.
    const size = contentSize(canvas);
    if (!(size.width >= 1 && size.height >= 1)) styles.set(style, 'width', width);
  }

  #release(): void {
    this.#styles.restore();
    this.#isFitted = false;
  }

  #fit(canvas: HTMLCanvasElement, ratio: number): void {
    const { width, height } = contentSize(canvas);
    this.#width = Math.round(width * ratio);
    this.#height = Math.round(height * ratio);
    this.#ratio = ratio;
    if (!this.#wasResized(canvas)) return;
    resizeKeepingState(this.#context, () => {
      canvas.width = this.#width;
      canvas.height = this.#height;
    });
  }

  /** A game that has called `context.scale(ratio, ratio)` has said what its units are. */
  #contextScale(): number | undefined {
    if (this.#isFitted) return undefined;
    const { a, b, c, d } = this.#context.getTransform();
    return a > 0 && a !== 1 && a === d && b === 0 && c === 0 ? a : undefined;
  }
}
