import * as pc from 'playcanvas';
import { type Overrides, traceView } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import type { Shared } from './cameras.js';
import { createScreenMesh } from './screen-mesh.js';

/** Set outside a view. The game's own stencil values count up from 0, which is what it finds inside. */
const outsideBit = 128;

/** Gives the meshes that close the rest of a view's box, and clear its polygons, to a `background` if there is one. */
export type Mask = (
  frame: Frame3D<unknown>,
  view: View3D<unknown>,
  background?: pc.Color,
) => pc.MeshInstance[];

/**
 * Keeps a view that is drawn straight to the canvas to its polygons. The rest of its box gets a stencil bit, which
 * stops materials that ignore depth, and the nearest depth, which stops those that have a stencil test of their own.
 */
export function createMask(shared: Shared, overrides: Overrides): Mask {
  const device = shared.app.graphicsDevice;
  const [outside, inside] = [outsideBit, 0].map((ref) => {
    const stencil = new pc.StencilParameters({ ref, zpass: pc.STENCILOP_REPLACE });
    const settings = { stencilFront: stencil, stencilBack: stencil, blendState: pc.BlendState.NOWRITE };
    return createScreenMesh(shared, overrides, settings);
  });
  return (frame, view, background) => {
    const closing = outside((corner) => {
      for (const other of view.rectangular ? [] : frame.views)
        if (other !== view && !other.overlay) traceView(frame, other, device, corner);
    });
    const clearing = inside(
      (corner) => traceView(frame, view, device, (x, y) => corner(x, y, background?.toArray())),
      1,
    );
    for (const instance of clearing) {
      instance.drawOrder = 1;
      instance.material!.blendState = background ? pc.BlendState.NOBLEND : pc.BlendState.NOWRITE;
    }
    return [...closing, ...clearing];
  };
}

/** Gives the masks' stencil test to every draw that has none, while `isMasked`, until `overrides` are restored. */
export function testStencil(device: pc.GraphicsDevice, isMasked: () => boolean, overrides: Overrides): void {
  const inside = new pc.StencilParameters({ func: pc.FUNC_EQUAL, readMask: outsideBit });
  overrides.wrap(device, 'setStencilState', (set, front, back) =>
    front || back || !isMasked() ? set(front, back) : set(inside, inside),
  );
}
