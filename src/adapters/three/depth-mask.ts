import type { RenderTarget, WebGLRenderer } from 'three';
import { type Overrides, traceView, visitBoundingEdges } from '../../adapter/index.js';
import type { Surface } from './backend.js';
import type { Slot } from './compositor.js';
import { LessEqualDepth } from './engine.js';
import { refill } from './screen-mesh.js';
import type { Coverage } from './view-pass.js';

/** The mask has the nearest depth. A view's own depths start this much farther, which even 16 bits tell apart. */
const gap = 2 ** -16;

/**
 * Until `overrides` are restored, keeps a view to its polygons with no copy, by filling the depth buffer beyond them
 * after each clear. In `sceneTarget`, where the scene is drawn, that saves shading what the view need not cover.
 * On the destination it guards the earlier views: a clear of colour is drawn as the view's polygons, and what ignores
 * depth is tested against the mask alone. Before anything that the mask cannot stop, those views are saved.
 */
export function maskView(
  renderer: WebGLRenderer,
  surface: Surface,
  slot: Slot,
  { frame, outline, margin }: Coverage,
  sceneTarget: RenderTarget | null,
  overrides: Overrides,
): void {
  const { mask, background } = slot;
  const { buffers } = renderer.state;
  const isOnDestination = (): boolean => renderer.getRenderTarget() === surface.destination;
  let clearColor: number[];
  let isMasked = false;
  let nearest = 0;
  let farthest = 1;

  function setDepthRange(near: number, far: number): void {
    if (buffers.depth.getReversed()) [near, far] = [1 - far, 1 - near];
    if (near !== nearest || far !== farthest)
      renderer.getContext().depthRange((nearest = near), (farthest = far));
  }

  overrides.onRestore(() => setDepthRange(0, 1));
  // Asking WebGL for the colour would wait for the GPU.
  overrides.wrap(buffers.color, 'setClear', (setClear, r, g, b, alpha, premultiplies) => {
    const scale = premultiplies ? alpha : 1;
    clearColor = [r * scale, g * scale, b * scale, alpha];
    setClear(r, g, b, alpha, premultiplies);
  });
  // A composer clears before its render sets the colour.
  renderer.setClearAlpha(renderer.getClearAlpha());

  overrides.wrap(renderer, 'clear', (clear, color = true, depth = true, stencil) => {
    const guards = slot.isExposed && isOnDestination();
    clear(color && !guards, depth, stencil);
    if (depth && (guards || renderer.getRenderTarget() === sceneTarget)) {
      const corner = refill(mask, surface, 1);
      const span = 2 * (frame.width + frame.height + margin);
      visitBoundingEdges(outline, ({ x, y, offset }) => {
        // The scissor has done the same for a level or upright edge.
        for (const side of x * y && margin < Infinity ? [-span, span, 0] : []) {
          const distance = offset + margin + (side ? 0 : span);
          corner(
            ((x * distance + y * side) * surface.width) / frame.width,
            ((y * distance - x * side) * surface.height) / frame.height,
          );
        }
      });
      if (guards) for (const view of slot.earlier) traceView(frame, view, surface, corner, true);
      isMasked ||= guards;
      slot.insert(mask);
    }
    if (color && guards) {
      const corner = refill(background, surface, 1);
      traceView(frame, slot.view, surface, (x, y) => corner(x, y, ...clearColor));
      slot.insert(background);
    }
  });

  overrides.wrap(renderer, 'renderBufferDirect', (draw, ...parameters) => {
    const material = parameters[3];
    const guards = isOnDestination() && material !== mask.material;
    // A logarithmic depth is written by the shader, so no range can override it.
    const obeys = material.depthTest
      ? material.depthFunc === LessEqualDepth
      : !renderer.capabilities.logarithmicDepthBuffer;
    if (guards && !(isMasked && obeys)) slot.save();
    const ignoresDepth = guards && slot.isExposed && !material.depthTest;
    // The range must not change once the view has depths, even if the neighbours are then saved.
    setDepthRange(guards && isMasked ? gap : 0, ignoresDepth ? gap : 1);
    if (!ignoresDepth) return draw(...parameters);
    overrides.during(() => {
      overrides.assign(material, { depthTest: true, depthWrite: false, depthFunc: LessEqualDepth });
      draw(...parameters);
    });
  });
}
