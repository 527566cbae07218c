import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { ISmartArrayLike } from '@babylonjs/core/Misc/smartArray.js';
import type { Frame3D, Point3, View3D } from '../../index.js';
import { cullingPlanes } from '../shared/culling-planes.js';

type Meshes = ISmartArrayLike<AbstractMesh>;

function followsCamera(node: TransformNode | null): boolean {
  return (
    !!node && (!!node.billboardMode || node.infiniteDistance || followsCamera(node.parent as TransformNode))
  );
}

/**
 * Culls to a view's polygons, by thinning the meshes that Babylon considers for a camera. That also saves its
 * work on each mesh before its own test. Shadow maps and mirrors have their own lists, and keep their meshes.
 */
export class Culling {
  /** Whether world matrices are up to date, but for those that depend on the camera. */
  isSettled = false;
  readonly #planes: Plane[] = [];
  readonly #kept: Meshes = { data: [], length: 0 };
  #count = 0;

  aim(frame: Frame3D<unknown>, view: View3D<unknown>, margin: number): void {
    this.#count = 0;
    if (margin < Infinity) cullingPlanes(frame, view, margin, this.#add);
  }

  release(): void {
    this.#count = 0;
    this.#kept.data.length = 0;
  }

  thin(candidates: Meshes): Meshes {
    if (this.#count === 0) return candidates;
    const kept = this.#kept;
    kept.length = 0;
    for (let k = 0; k < candidates.length; k++) {
      const mesh = candidates.data[k];
      // Babylon finds the meshes with intersection triggers among the candidates.
      if (mesh.alwaysSelectAsActiveMesh || mesh.actionManager || this.#sees(mesh))
        kept.data[kept.length++] = mesh;
    }
    this.isSettled = true;
    return kept;
  }

  #sees(mesh: AbstractMesh): boolean {
    if (!mesh.isEnabled()) return false;
    if (!this.isSettled || followsCamera(mesh)) mesh.computeWorldMatrix();
    const { centerWorld, radiusWorld } = mesh.getBoundingInfo().boundingSphere;
    for (let k = 0; k < this.#count; k++)
      if (this.#planes[k].dotCoordinate(centerWorld) < -radiusWorld) return false;
    return true;
  }

  readonly #add = ({ x, y, z }: Readonly<Point3>, constant: number): void => {
    const plane = (this.#planes[this.#count++] ??= new Plane(0, 0, 0, 0));
    plane.normal.set(x, y, z);
    plane.d = constant;
  };
}
