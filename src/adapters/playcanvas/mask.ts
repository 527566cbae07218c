import {
  BlendState,
  type Color,
  FUNC_EQUAL,
  type GraphicsDevice,
  type Layer,
  STENCILOP_REPLACE,
  StencilParameters,
} from 'playcanvas';
import { type Overrides, traceOutside, traceView } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { ScreenMesh } from './screen-mesh.js';

/** Set outside a view. The game's own stencil values count up from 0, which is what it finds inside. */
const outsideBit = 128;

function writing(ref: number) {
  const stencil = new StencilParameters({ ref, zpass: STENCILOP_REPLACE });
  return { stencilFront: stencil, stencilBack: stencil };
}

/**
 * Keeps a view that is drawn straight to the canvas to its polygons. The rest of its box gets a stencil bit, which
 * stops materials that ignore depth, and the nearest depth, which stops those that have a stencil test of their own.
 */
export class Mask {
  readonly #device: GraphicsDevice;
  readonly #outside: ScreenMesh;
  readonly #inside: ScreenMesh;

  constructor(device: GraphicsDevice, layer: Layer) {
    this.#device = device;
    this.#outside = new ScreenMesh(device, layer, { ...writing(outsideBit), blendState: BlendState.NOWRITE });
    this.#inside = new ScreenMesh(device, layer, writing(0));
  }

  /** The meshes that close a view's box, and then clear its polygons, with a `background` if there is one. */
  fit(frame: Frame3D<unknown>, view: View3D<unknown>, background: Color | undefined): ScreenMesh[] {
    const device = this.#device;
    const color = background?.toArray();
    const inside = this.#inside.fill(1, (corner) =>
      traceView(frame, view, device, (x, y) => corner(x, y, color)),
    );
    inside.material.blendState = background ? BlendState.NOBLEND : BlendState.NOWRITE;
    if (view.rectangular) return [inside];
    const outside = this.#outside.fill(0, (corner) => traceOutside(frame, view, device, corner));
    return [outside, inside];
  }

  destroy(): void {
    this.#outside.destroy();
    this.#inside.destroy();
  }
}

/** Gives the masks' stencil test to every draw that has none, while `isMasked`, until `overrides` are restored. */
export function testStencil(device: GraphicsDevice, isMasked: () => boolean, overrides: Overrides): void {
  const inside = new StencilParameters({ func: FUNC_EQUAL, readMask: outsideBit });
  overrides.wrap(device, 'setStencilState', (set, front, back) =>
    front || back || !isMasked() ? set(front, back) : set(inside, inside),
  );
}
