import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { ISmartArrayLike } from '@babylonjs/core/Misc/smartArray.js';
import type { Frame3D, Point3, View3D } from '../../index.js';
import { cullingPlanes } from '../shared/culling-planes.js';
import { passOver } from './internals.js';

type Meshes = ISmartArrayLike<AbstractMesh>;

export function hasLevelsOfDetail(mesh: AbstractMesh): boolean {
  return ((mesh as InstancedMesh).sourceMesh ?? mesh).hasLODLevels || !!mesh.getScene().customLODSelector;
}

/**
 * Culls to a view's polygons, by thinning the meshes that Babylon considers for a camera. That also saves its
 * work on each mesh before its own test. Shadow maps and mirrors have their own lists, and keep their meshes.
 */
export class Culling {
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

  thin(candidates: Meshes, camera: Camera): Meshes {
    if (this.#count === 0) return candidates;
    const kept = this.#kept;
    kept.length = 0;
    for (let k = 0; k < candidates.length; k++) {
      const mesh = candidates.data[k];
      // Babylon finds the meshes with intersection triggers among the candidates.
      if (mesh.alwaysSelectAsActiveMesh || mesh.actionManager || this.#sees(mesh))
        kept.data[kept.length++] = mesh;
      else passOver(mesh, camera, hasLevelsOfDetail(mesh));
    }
    return kept;
  }

  #sees(mesh: AbstractMesh): boolean {
    if (!mesh.isEnabled()) return false;
    // For each view, as a mesh may face the camera or hang from it.
    mesh.computeWorldMatrix();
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
