import { FrameClock, separateOptions } from '../../adapter/index.js';
import { type Changes, type Frame, type Point, SplitScreen } from '../../index.js';
import {
  type CanvasOptions,
  type CanvasSplitScreenOptions,
  checkContext,
  checksFor,
  type Context2D,
} from './options.js';
import { Painter } from './painter.js';
import { CanvasSizer } from './canvas-sizer.js';

/** A split screen that draws itself on a 2D canvas, and takes its size from it. */
export class CanvasSplitScreen<
  Player extends object = Point,
  Context extends Context2D = CanvasRenderingContext2D,
> extends SplitScreen<Player> {
  readonly context: Context;
  readonly #clock = new FrameClock();
  readonly #painter: Painter<Player, Context>;
  readonly #sizer: CanvasSizer;
  #options: CanvasOptions<Player, Context>;

  constructor(context: Context, options: CanvasSplitScreenOptions<Player, Context>) {
    checkContext(context);
    const { own, core } = separateOptions(options, checksFor(context), 'drawWorld');
    super(core, context.canvas);
    this.context = context;
    this.#painter = new Painter(context);
    this.#sizer = new CanvasSizer(context);
    this.#options = own;
    this.#measure();
  }

  /** Canvas pixels for a screen unit. Scale the context by it to draw in screen units over the views. */
  get pixelRatio(): number {
    return this.context.canvas.width / this.width || 1;
  }

  override configure(options: Changes<CanvasSplitScreenOptions<Player, Context>>): void {
    const { own, core } = separateOptions(options, checksFor(this.context));
    super.configure(core);
    this.#options = { ...this.#options, ...own, drawWorld: own.drawWorld ?? this.#options.drawWorld };
  }

  override update(deltaSeconds: number): Frame<Player> {
    this.#measure();
    return super.update(deltaSeconds);
  }

  /** Updates and draws. With no step, it uses the time since the last call. */
  render(deltaSeconds?: number): Frame<Player> {
    const frame = this.update(this.#clock.tick(deltaSeconds));
    this.draw(frame);
    return frame;
  }

  /** Draws a frame over the whole canvas, and leaves the state of the context as it was. */
  draw(frame: Frame<Player>): void {
    this.#painter.paint(frame, this.#options);
  }

  /** Frees what it made, and restores a canvas whose size it was setting. */
  dispose(): void {
    this.#painter.dispose();
    this.#sizer.dispose();
  }

  #measure(): void {
    const ratio = this.#sizer.measure(this.#options.pixelRatio);
    const { width, height } = this.context.canvas;
    this.followSize(width / ratio, height / ratio);
  }
}
