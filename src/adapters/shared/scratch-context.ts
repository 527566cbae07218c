/** A 2D context that is never shown. A worker has no `document`, and Safari before 16.4 no `OffscreenCanvas`. */
export function createScratchContext(settings: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  canvas.width = canvas.height = 1;
  return canvas.getContext('2d', settings)!;
}
