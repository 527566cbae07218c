// For faults of older versions of PixiJS 8.
import type { Buffer, Geometry, Renderer, WebGLRenderer } from 'pixi.js';

/** `STENCIL_MODES.DISABLED`. */
const noStencil = 0;

/** In PixiJS 8.6 an inverse mask leaves marks in the stencil, which would keep the next views off the canvas. */
export function stopStencilTest(renderer: Renderer): void {
  const { gl, stencil } = renderer as WebGLRenderer;
  if (gl) stencil.setStencilMode(noStencil, 0);
}

/** WebGL's systems, as they are up to PixiJS 8.14. */
interface OldSystems {
  geometry?: { onGeometryDestroy?(geometry: Geometry, isDeleting: boolean): void };
  buffer: { _gpuBuffers: Record<number, unknown>; onBufferDestroy(buffer: Buffer): void };
}

/**
 * Up to 8.14, PixiJS keeps the vertex arrays of a destroyed geometry. Its listeners on the buffers may also throw,
 * once the context has been lost or the renderer destroyed.
 */
export function destroyGeometry(renderer: Renderer, geometry: Geometry): void {
  const systems = renderer as unknown as OldSystems;
  if (!renderer.renderPipes) for (const buffer of geometry.buffers) buffer.off('destroy');
  else if (systems.geometry?.onGeometryDestroy) {
    systems.geometry.onGeometryDestroy(geometry, true);
    for (const buffer of geometry.buffers) {
      buffer.off('destroy');
      if (systems.buffer['_gpuBuffers'][buffer.uid]) systems.buffer.onBufferDestroy(buffer);
    }
  }
  // In 8.16, `destroy` drops the listener that frees the vertex arrays before it would be called.
  geometry.unload?.();
  geometry.destroy(true);
}
