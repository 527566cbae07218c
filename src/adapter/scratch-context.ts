/** The 2D context of a new canvas of one pixel that is never shown, on a page or in a worker. */
export function createScratchContext(settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  // A worker has no `document`, and Safari before 16.4 no `OffscreenCanvas`.
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  canvas.width = canvas.height = 1;
  return canvas.getContext('2d', settings)!;
}
