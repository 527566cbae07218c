import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Plane } from '@babylonjs/core/Maths/math.plane.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { ISmartArrayLike } from '@babylonjs/core/Misc/smartArray.js';
import { cullingPlanes } from '../../adapter/index.js';
import type { Frame3D, Point3, View3D } from '../../index.js';
import { resetInstances, resetLevelOfDetail } from './internals.js';

type Meshes = ISmartArrayLike<AbstractMesh>;

export function hasLevelsOfDetail(mesh: AbstractMesh): boolean {
  return ((mesh as InstancedMesh).sourceMesh ?? mesh).hasLODLevels || !!mesh.getScene().customLODSelector;
}

function followsCamera(node: TransformNode | null): boolean {
  if (!node) return false;
  return (
    !!node.billboardMode ||
    node.infiniteDistance ||
    node instanceof Camera ||
    followsCamera(node.parent as TransformNode)
  );
}

/** Whether it may draw outside its bounds, which do not follow bones or morphs, or hold what a shader adds. */
function exceedsBounds(mesh: AbstractMesh): boolean {
  const source = (mesh as InstancedMesh).sourceMesh ?? mesh;
  return Boolean(
    source.skeleton ||
    source.morphTargetManager ||
    source.renderOutline ||
    source.material?.pointsCloud ||
    mesh.edgesRenderer ||
    'greasedLineMaterial' in source,
  );
}

/**
 * Culls to a view's polygons, by filtering the meshes that Babylon considers for a camera. That also saves its
 * work on each mesh before its own test. Shadow maps and mirrors have their own lists, and keep their meshes.
 */
export class Culling {
  readonly #planes: Plane[] = [];
  readonly #kept: Meshes = { data: [], length: 0 };
  /** By a candidate's place: the mesh, if its bounds hold for all views; its sphere; whether it has levels of detail. */
  readonly #measured: (AbstractMesh | undefined)[] = [];
  readonly #spheres: number[] = [];
  readonly #hasLevels: boolean[] = [];
  #count = 0;

  aim(frame: Frame3D<unknown>, view: View3D<unknown>, margin: number): void {
    this.#count = 0;
    cullingPlanes(frame, view, margin, this.#add);
  }

  /** Call it when meshes may have moved. */
  invalidateBounds(): void {
    this.#measured.length = 0;
  }

  release(): void {
    this.#count = 0;
    this.#kept.data.length = 0;
  }

  filter(candidates: Meshes, camera: Camera): Meshes {
    if (this.#count === 0) return candidates;
    const kept = this.#kept;
    kept.length = 0;
    for (let k = 0; k < candidates.length; k++) {
      const mesh = candidates.data[k];
      if (this.#measured[k] !== mesh) this.#measure(mesh, k);
      if (this.#sees(k)) kept.data[kept.length++] = mesh;
      else if (this.#hasLevels[k]) resetLevelOfDetail(mesh, camera);
    }
    return kept;
  }

  #measure(mesh: AbstractMesh, k: number): void {
    this.#measured[k] = followsCamera(mesh) ? undefined : mesh;
    this.#hasLevels[k] = hasLevelsOfDetail(mesh);
    resetInstances(mesh);
    const isEnabled = mesh.isEnabled();
    if (isEnabled) mesh.computeWorldMatrix();
    const { centerWorld, radiusWorld } = mesh.getBoundingInfo().boundingSphere;
    // Babylon finds the meshes with intersection triggers among the candidates.
    const isKept = mesh.alwaysSelectAsActiveMesh || mesh.actionManager || exceedsBounds(mesh);
    centerWorld.toArray(this.#spheres, 4 * k);
    this.#spheres[4 * k + 3] = isKept ? Infinity : isEnabled ? radiusWorld : -Infinity;
  }

  #sees(k: number): boolean {
    const spheres = this.#spheres;
    for (let at = 0; at < this.#count; at++) {
      const { normal, d } = this.#planes[at];
      const distance =
        normal.x * spheres[4 * k] + normal.y * spheres[4 * k + 1] + normal.z * spheres[4 * k + 2] + d;
      if (distance < -spheres[4 * k + 3]) return false;
    }
    return true;
  }

  readonly #add = ({ x, y, z }: Readonly<Point3>, constant: number): void => {
    const plane = (this.#planes[this.#count++] ??= new Plane(0, 0, 0, 0));
    plane.normal.set(x, y, z);
    plane.d = constant;
  };
}
