// All that the adapter knows of Phaser 4's drawing contexts and render nodes.
import type * as Phaser from 'phaser';
import type { Overrides } from '../../../adapter/index.js';
import type { Camera } from '../types.js';
import type { Driver, Triangles } from './webgl.js';

/** Phaser draws only where the stencil is 0, and a game's own stencils count from there. */
const outsideBit = 0x80;
/** It differs from Phaser's own write masks, so Phaser sets those anew. */
const allBits = -1;

/** Its mask is the top bit of the stencil buffer. */
export function createDriver4(
  renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  camera: Camera,
  overrides: Overrides,
): Driver {
  const { gl, renderNodes, baseDrawingContext } = renderer;
  const flush = (): void => {
    renderNodes.finishBatch();
    baseDrawingContext.beginDraw();
  };
  const fill = ({ positions, colors }: Triangles, context = baseDrawingContext): void => {
    const node = renderNodes.getNode('BatchHandlerTriFlat');
    (node as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerTriFlat).batch(
      context,
      [...colors.keys()],
      positions,
      colors,
      false,
    );
    renderNodes.finishBatch();
  };
  /** Sets the stencil under some triangles, or else all over. */
  const write = (value: number, triangles?: Triangles): void => {
    const context = baseDrawingContext.getClone();
    context.setColorWritemask(false, false, false, false);
    context.setStencil(true, gl.ALWAYS, value, 0xff, gl.REPLACE, gl.REPLACE, gl.REPLACE, value, allBits);
    if (triangles) fill(triangles, context);
    else context.clear(gl.STENCIL_BUFFER_BIT);
  };
  /** Whether this frame's views have written to the stencil. A grid does not, so it needs no clears. */
  let isDirty = false;
  /** Phaser 4.2 does not clear what such a game left in an earlier render. */
  let isUsedByGame = false;
  return {
    flush,
    fill,
    mask(shape, holes) {
      if (shape || isDirty || isUsedByGame) write(shape ? outsideBit : 0);
      if (shape) write(0, shape);
      write(outsideBit, holes);
      isDirty ||= !!shape || holes.colors.length > 0;
      // A game's stencil may clear the whole buffer.
      overrides.wrap(gl, 'stencilMask', (stencilMask, bits) => stencilMask(bits & ~outsideBit));
      flush();
      for (const name of ['stencilOp', 'clearStencil'] as const)
        overrides.wrap(gl, name, (call, ...values) => {
          isDirty = isUsedByGame = true;
          (call as (...values: number[]) => void)(...values);
        });
    },
    endViews() {
      if (isDirty) write(0);
      isDirty = false;
    },
    // Phaser then draws the camera into a texture.
    fade: (opacity) => overrides.set(camera, 'alpha', camera.alpha * opacity),
  };
}
