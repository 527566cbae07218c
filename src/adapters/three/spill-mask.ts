import type { Object3D, Scene } from 'three';
import type { Frame3D, View3D } from '../../index.js';
import { visitBoundingEdges } from '../shared/bounding-edges.js';
import { type FlatMaterial, Sheet } from './sheet.js';

/**
 * Fills the depth buffer beyond a view's slanted edges, so that the GPU shades next to nothing there. It only
 * saves time: what is drawn there anyway, such as a background, is painted over.
 */
export class SpillMask {
  readonly #sheet: Sheet;
  #scene: (Object3D & Partial<Pick<Scene, 'overrideMaterial'>>) | undefined;

  /** `shows` tells whether the render that is starting is the view's own, and not a mirror's. */
  constructor(material: FlatMaterial, shows: () => boolean) {
    const { mesh } = (this.#sheet = new Sheet(material));
    material.setValues({ transparent: false, colorWrite: false });
    material.depthTest = material.depthWrite = true;
    mesh.renderOrder = -Infinity;
    // An override material would take its corners for points in the world.
    mesh.layers.test = () => shows() && !this.#scene?.overrideMaterial;
  }

  aim({ width, height }: Frame3D<unknown>, view: View3D<unknown>, margin: number): void {
    const sheet = this.#sheet;
    const span = 2 * (width + height + margin);
    sheet.begin(width, height, 1);
    visitBoundingEdges(view, ({ x, y, offset }) => {
      // The scissor has done the same for a level or upright edge.
      if (x * y === 0) return;
      const distance = offset + margin;
      sheet.corner(x * distance - y * span, y * distance + x * span, 1);
      sheet.corner(x * distance + y * span, y * distance - x * span, 1);
      sheet.corner(x * (distance + span), y * (distance + span), 1);
    });
  }

  /** It must be in the scene, since a render starts by clearing. The game is sent no event. */
  enter(scene: Object3D): void {
    const { mesh } = this.#sheet;
    if (mesh.geometry.drawRange.count > 0) (this.#scene = scene).children.push(mesh);
  }

  leave(): void {
    const index = this.#scene?.children.lastIndexOf(this.#sheet.mesh) ?? -1;
    if (index >= 0) this.#scene!.children.splice(index, 1);
    this.#scene = undefined;
  }

  dispose(): void {
    this.#sheet.dispose();
  }
}
