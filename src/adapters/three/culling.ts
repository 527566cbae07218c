import type { Matrix4, Object3D, Sphere } from 'three';
import { cullingPlanes, type Overrides } from '../../adapter/index.js';
import { exceedsBounds } from './bounds.js';
import { Frustum, Plane } from './engine.js';
import type { Coverage } from './view-pass.js';

/** A frustum of any number of planes, which can test only spheres. */
export type ViewFrustum = Pick<Frustum, 'intersectsSphere'>;

export function frustumOf({ frame, outline, margin }: Coverage): ViewFrustum {
  const planes: Plane[] = [];
  cullingPlanes(frame, outline, margin, ({ x, y, z }, constant) =>
    planes.push(new Plane().setComponents(x, y, z, constant)),
  );
  return {
    intersectsSphere({ center, radius }: Sphere) {
      for (const plane of planes) if (plane.distanceToPoint(center) < -radius) return false;
      return true;
    },
  };
}

export function sees(frustum: ViewFrustum, object: Object3D): boolean {
  return (
    !object.frustumCulled || exceedsBounds(object) || Frustum.prototype.intersectsObject.call(frustum, object)
  );
}

/**
 * Until `overrides` are restored, culls to a view's frustum each render that `applies` accepts and that has the view's
 * `projection` from the world. Those of shadows and mirrors have others, and so does a camera that the game has moved.
 * Hiding objects instead would lose their shadows and reflections. A renderer's frustum is private, so this works on the class.
 */
export function cullTo(
  frustum: ViewFrustum,
  projection: Matrix4,
  applies: () => boolean,
  overrides: Overrides,
): void {
  const { prototype } = Frustum;
  // oxlint-disable-next-line typescript/unbound-method -- It is only called on a frustum.
  const { setFromProjectionMatrix } = prototype;
  let narrowed: Frustum | false;
  overrides.set(prototype, 'setFromProjectionMatrix', function (this: Frustum, matrix, ...conventions) {
    // The row for depth doesn't count: renderers change it to their own conventions.
    narrowed =
      projection.elements.every((element, index) => index % 4 === 2 || element === matrix.elements[index]) &&
      applies() &&
      this;
    return setFromProjectionMatrix.call(this, matrix, ...conventions);
  });
  for (const name of ['intersectsObject', 'intersectsSprite'] as const) {
    const test = prototype[name] as (object: Object3D) => boolean;
    overrides.set(prototype, name, function (this: Frustum, object: Object3D) {
      return (
        (this !== narrowed || test.call(frustum, object) || exceedsBounds(object)) && test.call(this, object)
      );
    });
  }
}
