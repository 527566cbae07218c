import type { Object3D, Scene } from 'three';
import { type Overrides, visitBoundingEdges } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { type FlatMaterial, ScreenMesh } from './screen-mesh.js';

/**
 * Fills the depth buffer beyond a view's slanted edges, so that the GPU shades next to nothing there. It only
 * saves time: what is drawn there anyway, such as a background, is painted over.
 */
export class DepthMask {
  readonly #screenMesh: ScreenMesh;
  #scene: (Object3D & Partial<Pick<Scene, 'overrideMaterial'>>) | undefined;

  /** `shows` tells whether the render that is starting is the view's own, and not a mirror's. */
  constructor(material: FlatMaterial, shows: () => boolean) {
    const { mesh } = (this.#screenMesh = new ScreenMesh(material));
    material.setValues({ transparent: false, colorWrite: false });
    material.depthTest = material.depthWrite = true;
    mesh.renderOrder = -Infinity;
    // An override material would take its corners for points in the world.
    mesh.layers.test = () => shows() && !this.#scene?.overrideMaterial;
  }

  aim({ width, height }: Frame3D<unknown>, view: View3D<unknown>, margin: number): void {
    const screenMesh = this.#screenMesh;
    const span = 2 * (width + height + margin);
    screenMesh.begin(width, height, 1);
    visitBoundingEdges(view, ({ x, y, offset }) => {
      // The scissor has done the same for a level or upright edge.
      if (x * y === 0) return;
      const distance = offset + margin;
      screenMesh.corner(x * distance - y * span, y * distance + x * span);
      screenMesh.corner(x * distance + y * span, y * distance - x * span);
      screenMesh.corner(x * (distance + span), y * (distance + span));
    });
  }

  /** It must be in the scene, since a render starts by clearing. The game is sent no event. */
  addTo(scene: Object3D, overrides: Overrides): void {
    const { mesh } = this.#screenMesh;
    if (mesh.geometry.drawRange.count === 0) return;
    (this.#scene = scene).children.push(mesh);
    overrides.onRestore(() => {
      const index = scene.children.lastIndexOf(mesh);
      if (index >= 0) scene.children.splice(index, 1);
      this.#scene = undefined;
    });
  }

  dispose(): void {
    this.#screenMesh.dispose();
  }
}
