import { Frustum, type Matrix4, type Object3D, Plane, type Sphere } from 'three';
import { cullingPlanes, type Overrides } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { exceedsBounds } from './bounds.js';

/**
 * Finds a renderer's frustum, as the one that is set during a render with no shadows or mirrors. This relies on an
 * internal: that a renderer keeps one `Frustum`, and sets it for each render. Without that, nothing more is culled,
 * and the picture is the same.
 */
export function findFrustum(render: () => void, overrides: Overrides): Frustum {
  let found = new Frustum();
  // oxlint-disable-next-line typescript/unbound-method -- It is only called on a frustum.
  const { setFromProjectionMatrix } = Frustum.prototype;
  overrides.during(() => {
    overrides.set(Frustum.prototype, 'setFromProjectionMatrix', function (this: Frustum, ...parameters) {
      // oxlint-disable-next-line typescript/no-this-alias -- Which one it is, is what is wanted.
      found = this;
      return setFromProjectionMatrix.apply(this, parameters);
    });
    render();
  });
  return found;
}

/** Culls to a view's polygons. Hiding objects would lose their shadows and reflections, so it narrows a frustum. */
export class ViewCulling {
  /** Whether the render that began last is narrowed. */
  isNarrow = false;
  readonly #frustum: Frustum;
  readonly #narrowed = new Frustum();

  /** `frustum` is the renderer's. */
  constructor(frustum: Frustum, frame: Frame3D<unknown>, view: View3D<unknown>, margin: number) {
    const edges: Plane[] = [];
    cullingPlanes(frame, view, margin, ({ x, y, z }, constant) =>
      edges.push(new Plane().setComponents(x, y, z, constant)),
    );
    this.#frustum = frustum;
    // An object that tests itself by some other shape than a sphere is always kept.
    for (const plane of this.#narrowed.planes) plane.normal.setScalar(0);
    this.#narrowed.intersectsSphere = (sphere: Sphere) => {
      for (const edge of edges) if (edge.distanceToPoint(sphere.center) < -sphere.radius) return false;
      return !this.isNarrow || frustum.intersectsSphere(sphere);
    };
  }

  /** From r186 an object may test itself. */
  sees(object: Object3D): boolean {
    return (
      !object.frustumCulled ||
      exceedsBounds(object) ||
      Boolean(object.intersectsFrustum?.(this.#narrowed) ?? this.#narrowed.intersectsObject(object))
    );
  }

  /**
   * Until `overrides` are restored, narrows each render that `applies` accepts and that has the view's `projection`
   * from the world. Those of shadows and mirrors have others, and so does a camera that the game has moved.
   */
  narrow(projection: Matrix4, applies: () => boolean, overrides: Overrides): void {
    const frustum = this.#frustum;
    overrides.set(frustum, 'setFromProjectionMatrix', (matrix, ...conventions) => {
      // The row for depth doesn't count: renderers change it to their own conventions.
      this.isNarrow =
        projection.elements.every(
          (element, index) => index % 4 === 2 || element === matrix.elements[index],
        ) && applies();
      return Frustum.prototype.setFromProjectionMatrix.call(frustum, matrix, ...conventions);
    });
    for (const name of ['intersectsObject', 'intersectsSprite'] as const) {
      const test = frustum[name] as (object: Object3D) => boolean;
      overrides.set(frustum, name, (object: Object3D) =>
        test.call(this.isNarrow && !exceedsBounds(object) ? this.#narrowed : frustum, object),
      );
    }
  }
}
