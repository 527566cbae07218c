import type { ScreenView } from '../../index.js';
import { traceSteppedView } from '../shared/context-clip.js';
import type { Context2D } from './options.js';

/** Clips to the whole device pixels that belong to a view. */
export function clipToView(
  context: Context2D,
  view: ScreenView<unknown>,
  scaleX: number,
  scaleY: number,
  stepHeight = 1,
): void {
  context.resetTransform();
  context.beginPath();
  traceSteppedView(context, view, scaleX, scaleY, stepHeight, context.canvas.height);
  context.clip();
  context.beginPath();
}
