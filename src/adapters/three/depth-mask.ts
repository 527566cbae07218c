import type { Object3D, Scene } from 'three';
import { type Overrides, visitBoundingEdges } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import type { Resources } from './backend.js';
import { createScreenMesh, type FlatMaterial, refill, type ScreenMesh } from './screen-mesh.js';

/**
 * A mesh that fills the depth buffer beyond a view's slanted edges, so that the GPU shades next to nothing there. It
 * only saves time: what is drawn there anyway, such as a background, is painted over.
 */
export function createDepthMask(material: FlatMaterial, resources: Resources): ScreenMesh {
  const mesh = createScreenMesh(material, resources);
  material.setValues({ transparent: false, depthTest: true, depthWrite: true, colorWrite: false });
  mesh.renderOrder = -Infinity;
  return mesh;
}

/**
 * Puts the mask in the scene until `overrides` are restored, since a render starts by clearing. The game is sent no
 * event. `shows` tells whether the render that is starting is the view's own, and not a mirror's.
 */
export function maskView(
  mask: ScreenMesh,
  scene: Object3D & Partial<Pick<Scene, 'overrideMaterial'>>,
  frame: Frame3D<unknown>,
  view: View3D<unknown>,
  margin: number,
  shows: () => boolean,
  overrides: Overrides,
): void {
  const span = 2 * (frame.width + frame.height + margin);
  const corner = refill(mask, frame, 1);
  visitBoundingEdges(view, ({ x, y, offset }) => {
    // The scissor has done the same for a level or upright edge.
    if (x * y === 0) return;
    const distance = offset + margin;
    corner(x * distance - y * span, y * distance + x * span);
    corner(x * distance + y * span, y * distance - x * span);
    corner(x * (distance + span), y * (distance + span));
  });
  if (mask.geometry.drawRange.count === 0) return;
  // An override material would take its corners for points in the world.
  overrides.set(mask.layers, 'test', () => shows() && !scene.overrideMaterial);
  scene.children.push(mask);
  overrides.onRestore(() => {
    const index = scene.children.lastIndexOf(mask);
    if (index >= 0) scene.children.splice(index, 1);
  });
}
