import type { Context2D } from './options.js';

/** A context does not tell how deep its saves are, so one level is marked by a value that no game would use. */
const markedMiterLimit = 10 + 2 ** -12;
const maxLeakedSaves = 2 ** 20;

/** A lost context has been reset, and ignores saves and restores until it is back. Safari never says. */
export function isLost(context: Context2D): boolean {
  return context.isContextLost?.();
}

/** Saves the state for `restoreToMark`. What `setUp` does, such as clipping, outlasts a stray restore. */
export function saveWithMark(context: Context2D, setUp: () => void): void {
  const { miterLimit } = context;
  context.save();
  context.miterLimit = markedMiterLimit;
  setUp();
  context.save();
  context.miterLimit = miterLimit;
}

/** Undoes `saveWithMark`, however many saves the game has left open since. */
export function restoreToMark(context: Context2D): void {
  if (isLost(context)) return;
  for (let count = 0; context.miterLimit !== markedMiterLimit; count++) {
    if (count === maxLeakedSaves) {
      throw new Error(
        'couchcam: drawWorld must not reset or resize the canvas, nor restore more than it saves',
      );
    }
    context.restore();
  }
  while (context.miterLimit === markedMiterLimit) context.restore();
}

/** Saves the state, and turns off whatever of the game's would alter the adapter's own painting. */
export function saveAndNeutralize(context: Context2D): void {
  context.save();
  context.resetTransform();
  context.globalAlpha = 1;
  context.globalCompositeOperation = 'source-over';
  // These two are slow to set. Safari has no filters.
  if (context.shadowBlur || context.shadowOffsetX || context.shadowOffsetY)
    context.shadowColor = 'transparent';
  if (context.filter && context.filter !== 'none') context.filter = 'none';
}

/** Sets the size of the canvas, which would otherwise lose the game's font, smoothing and so on. */
export function resizeKeepingState(context: Context2D, resize: () => void): void {
  const settings = new Map<string, unknown>();
  for (const key in context) settings.set(key, Reflect.get(context, key));
  const dashes = context.getLineDash();
  resize();
  // Browsers and libraries add properties that are read-only. Assigning to one would throw, and `Reflect.set` does not.
  for (const [key, value] of settings)
    if (Reflect.get(context, key) !== value) Reflect.set(context, key, value);
  context.setLineDash(dashes);
}
