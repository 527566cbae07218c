import { type Check, isObject, ofType, positive, reject } from '../../adapter/index.js';
import type { SplitScreenOptions, View } from '../../index.js';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What the canvas adapter takes besides the core's options. */
export interface CanvasOptions<Player, Context extends Context2D = CanvasRenderingContext2D> {
  /** Draws the world, in world units, once for each view. For speed, skip what lies outside `view.worldBounds`. */
  drawWorld: (context: Context, view: View<Player>) => void;
  /**
   * A CSS colour under the world, or a function that gives each player's. Colours mix as views merge.
   * @default none: the canvas is left transparent
   */
  background?: string | ((player: Player) => string | undefined);
  /**
   * Whether to clear the canvas before each frame. Turn it off to keep a sky that the game drew first.
   * @default true
   */
  clear?: boolean;
  /**
   * Canvas pixels for a screen unit.
   * @default the scale of the context; else the display's ratio, if the canvas is sized to match; else 1
   */
  pixelRatio?: number;
}

export type CanvasSplitScreenOptions<Player, Context extends Context2D = CanvasRenderingContext2D> = Omit<
  SplitScreenOptions<Player>,
  'width' | 'height'
> &
  Partial<Pick<SplitScreenOptions<Player>, 'width' | 'height'>> &
  CanvasOptions<Player, Context>;

export function checkContext(context: unknown): void {
  if (!isObject(context) || typeof context.clip !== 'function') {
    reject('context', "a 2D context, from canvas.getContext('2d')", context);
  }
}

/** A context ignores a colour that it cannot read, and would paint with the one before. */
export function checkColor(context: Context2D, value: unknown, name: string): void {
  const before = context.fillStyle;
  const reads = (over: string): unknown => {
    context.fillStyle = over;
    context.fillStyle = value as string;
    return context.fillStyle;
  };
  const valid = typeof value === 'string' && reads('#000') === reads('#fff');
  context.fillStyle = before;
  if (!valid) reject(name, 'a CSS colour', value);
}

export function checksFor(context: Context2D): Record<keyof CanvasOptions<unknown>, Check> {
  return {
    drawWorld: ofType('function'),
    background: (value, name) => {
      if (typeof value !== 'function') checkColor(context, value, name);
    },
    clear: ofType('boolean'),
    pixelRatio: positive,
  };
}
