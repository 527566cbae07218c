import type { Overrides } from '../../../adapter/index.js';
import type { Rect } from '../../../index.js';

/**
 * Narrows WebGL's scissor to a box, but only on the screen. Phaser 3 keeps one scissor for all its framebuffers, and
 * a narrower one would cut the textures in which effects are drawn. It binds them by itself in many places, so this
 * listens to the context. All boxes are measured from the bottom left.
 */
export class ScreenScissor {
  readonly #gl: WebGLRenderingContext;
  readonly #scissor: WebGLRenderingContext['scissor'];
  /** What Phaser last asked for. */
  #wanted: Rect;
  #box: Rect;
  #bound: WebGLFramebuffer | null = null;
  #screen: WebGLFramebuffer | null = null;

  /** It lasts until `overrides` are restored. `whole` is the scissor that is set now. */
  constructor(gl: WebGLRenderingContext, whole: Rect, overrides: Overrides) {
    this.#gl = gl;
    this.#wanted = this.#box = whole;
    this.#scissor = gl.scissor.bind(gl);
    overrides.onRestore(() => this.narrowTo(whole));
    overrides.wrap(gl, 'scissor', (_scissor, x, y, width, height) => {
      this.#wanted = { x, y, width, height };
      this.#apply();
    });
    overrides.wrap(gl, 'bindFramebuffer', (bindFramebuffer, target, framebuffer) => {
      bindFramebuffer(target, (this.#bound = framebuffer));
      this.#apply();
    });
  }

  narrowTo(box: Rect): void {
    this.#box = box;
    this.#apply();
  }

  /** Treats the framebuffer that is now bound as the screen, until `overrides` are restored. */
  treatBoundAsScreen(overrides: Overrides): void {
    overrides.onRestore(() => (this.#screen = null));
    this.#screen = this.#bound;
    this.#apply();
  }

  #apply(): void {
    const wanted = this.#wanted;
    const isOnScreen = this.#bound === this.#screen;
    const box = isOnScreen ? this.#box : wanted;
    // A bitmap mask leaves it off.
    if (isOnScreen) this.#gl.enable(this.#gl.SCISSOR_TEST);
    const [x, y] = [Math.max(wanted.x, box.x), Math.max(wanted.y, box.y)];
    const right = Math.min(wanted.x + wanted.width, box.x + box.width);
    const top = Math.min(wanted.y + wanted.height, box.y + box.height);
    this.#scissor(x, y, Math.max(0, right - x), Math.max(0, top - y));
  }
}
