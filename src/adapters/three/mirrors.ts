import type { Camera, Object3D } from 'three';
import type { Overrides } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { Matrix4 } from './engine.js';
import { revision } from './versions.js';

type Mirror = Object3D & { isWater?: boolean; isReflector?: boolean; getReflectionCamera?: unknown };

/**
 * Whether it draws its reflection with a copy of the camera's projection, and forgets to mirror the lens shift.
 * `Water` does, and so does `Reflector` before r187 or from three-stdlib.
 */
export function ignoresShift(object: Mirror): boolean {
  if (object.isReflector) return revision < 187 || !object.getReflectionCamera;
  return Boolean(object.isWater);
}

/**
 * Until `overrides` are restored, the mirrors see the camera with a lens that is centred, and wide enough for the
 * view.
 */
export function centreLensFor(
  mirrors: readonly Object3D[],
  viewCamera: Camera,
  { width }: Frame3D<unknown>,
  { box, camera: { shift } }: View3D<unknown>,
  overrides: Overrides,
): void {
  const axis = width / 2 + shift.x;
  const scale = Math.min(1, width / 2 / Math.max(axis - box.x, box.x + box.width - axis));
  for (const mirror of mirrors) {
    overrides.wrap(mirror, 'onBeforeRender', (reflect, ...parameters) => {
      if (parameters[2] !== viewCamera) return reflect(...parameters);
      const centring = new Matrix4().makeScale(scale, 1, 1).setPosition((-2 * scale * shift.x) / width, 0, 0);
      overrides.during(() => {
        overrides.set(viewCamera, 'projectionMatrix', centring.multiply(viewCamera.projectionMatrix));
        reflect(...parameters);
      });
    });
  }
}
