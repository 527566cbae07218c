import { type Camera, Frustum, Matrix4, type Object3D, Plane, type Sphere } from 'three';
import { cullingPlanes, Overrides } from '../../adapter/index.js';
import type { Frame3D, Point3, View3D } from '../../index.js';
import { exceedsBounds } from './bounds.js';
import type { FlatMaterial } from './screen-mesh.js';
import { DepthMask } from './depth-mask.js';

/** The row for depth doesn't count: renderers change it to their own conventions. */
function isSameOnScreen(this: Matrix4, element: number, index: number): boolean {
  return index % 4 === 2 || element === this.elements[index];
}

/** Keeps only what may show in one view. */
class ViewFrustum extends Frustum {
  readonly edges: Plane[] = [];
  count = 0;

  constructor() {
    super();
    // An object that tests itself by some other shape than a sphere is always kept.
    for (const plane of this.planes) plane.normal.setScalar(0);
  }

  readonly add = (normal: Readonly<Point3>, constant: number): void => {
    (this.edges[this.count++] ??= new Plane()).setComponents(normal.x, normal.y, normal.z, constant);
  };

  override intersectsSphere({ center, radius }: Sphere): boolean {
    for (let k = 0; k < this.count; k++) if (this.edges[k].distanceToPoint(center) < -radius) return false;
    return true;
  }
}

/**
 * Culls to a view's polygons, by narrowing the renderer's own frustum while it draws that view. Hiding objects
 * would lose their shadows and reflections. This relies on an internal: that a renderer keeps one `Frustum`, and
 * sets it for each render. Without that, nothing more is culled, and the picture is the same.
 */
export class Culling {
  readonly #view = new ViewFrustum();
  #frustum: Frustum | undefined;
  /** It shares the planes of the renderer's frustum, and is never narrowed. */
  readonly #whole = new Frustum();
  readonly #projection = new Matrix4();
  readonly #isForView: () => boolean;
  readonly #mask: DepthMask | undefined;
  #narrowsAll = false;
  #isNarrow = false;

  /** `isForView` tells whether the renderer is drawing the view's picture, and not a buffer that may be read anywhere. */
  constructor(isForView: () => boolean, maskMaterial?: FlatMaterial) {
    this.#isForView = isForView;
    this.#mask = maskMaterial && new DepthMask(maskMaterial, () => this.#isNarrow && isForView());
  }

  /** Finds the renderer's frustum, as the one that is set during a render with no shadows or mirrors. */
  findFrustum(render: () => void): void {
    const note = (frustum: Frustum): Frustum => (this.#frustum = frustum);
    const overrides = new Overrides();
    overrides.during(() => {
      overrides.set(Frustum.prototype, 'setFromProjectionMatrix', function (this: Frustum, ...parameters) {
        return originals.setFromProjectionMatrix.apply(note(this), parameters);
      });
      render();
    });
    if (this.#frustum) this.#whole.planes = this.#frustum.planes;
  }

  /** Notes the camera as the core aimed it. If the game then moves it, the planes no longer hold. */
  watch(camera: Camera): void {
    this.#projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }

  aim(frame: Frame3D<unknown>, view: View3D<unknown>, margin: number): void {
    this.#view.count = 0;
    this.#mask?.aim(frame, view, margin);
    cullingPlanes(frame, view, margin, this.#view.add);
  }

  /** From r186 an object may test itself. */
  readonly sees = (object: Object3D): boolean =>
    !object.frustumCulled ||
    exceedsBounds(object) ||
    Boolean(object.intersectsFrustum?.(this.#view) ?? this.#view.intersectsObject(object));

  /**
   * Until `overrides` are restored, narrows the view's own render, or with `all` every render through the watched camera.
   * Those of shadows and mirrors are never narrowed.
   */
  narrow(scene: Object3D, all: boolean, overrides: Overrides): void {
    this.#narrowsAll = all;
    this.#mask?.addTo(scene, overrides);
    overrides.onRestore(() => (this.#isNarrow = false));
    if (this.#frustum) overrides.assign(this.#frustum, this.#narrowMethods);
  }

  dispose(): void {
    this.#mask?.dispose();
  }

  readonly #narrowMethods: typeof originals = {
    setFromProjectionMatrix: (matrix, ...conventions) => {
      this.#isNarrow =
        this.#projection.elements.every(isSameOnScreen, matrix) && (this.#narrowsAll || this.#isForView());
      return originals.setFromProjectionMatrix.call(this.#frustum, matrix, ...conventions);
    },
    intersectsSphere: (sphere) =>
      (!this.#isNarrow || this.#view.intersectsSphere(sphere)) &&
      originals.intersectsSphere.call(this.#frustum, sphere),
    intersectsObject: (object) => originals.intersectsObject.call(this.#frustumFor(object), object),
    intersectsSprite: (sprite) => originals.intersectsSprite.call(this.#frustumFor(sprite), sprite),
  };

  #frustumFor(object: Object3D): Frustum | undefined {
    return exceedsBounds(object) ? this.#whole : this.#frustum;
  }
}

/* oxlint-disable typescript/unbound-method -- They are only called on a frustum. */
const originals: Pick<Frustum, 'setFromProjectionMatrix' | `intersects${'Sphere' | 'Object' | 'Sprite'}`> = {
  setFromProjectionMatrix: Frustum.prototype.setFromProjectionMatrix,
  intersectsSphere: Frustum.prototype.intersectsSphere,
  intersectsObject: Frustum.prototype.intersectsObject,
  intersectsSprite: Frustum.prototype.intersectsSprite,
};
