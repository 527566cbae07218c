import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Frame3D, View3D } from '../../index.js';

/** The projection of a camera that is set up for a view, with the view's lens shift, which Babylon's cameras lack. */
export function projectionOf(
  camera: Camera,
  { width, height }: Frame3D<unknown>,
  { camera: { projection, shift } }: View3D<unknown>,
  minZ: number,
  out: Matrix,
): Matrix {
  const { useReverseDepthBuffer: isReversed, isNDCHalfZRange: isHalf } = camera.getEngine();
  const hand = camera.getScene().useRightHandedSystem ? 'RH' : 'LH';
  const [near, far] = isReversed ? [camera.maxZ, minZ] : [minZ, camera.maxZ];
  if (projection === 'orthographic') {
    const { orthoLeft, orthoRight, orthoBottom, orthoTop } = camera;
    Matrix[`OrthoOffCenter${hand}ToRef`](
      orthoLeft!,
      orthoRight!,
      orthoBottom!,
      orthoTop!,
      near,
      far,
      out,
      isHalf,
    );
    return out;
  }
  Matrix[`PerspectiveFov${hand}ToRef`](
    camera.fov,
    width / height,
    near,
    far,
    out,
    true,
    isHalf,
    0,
    isReversed,
  );
  const { 10: depth, 11: sign } = out.m;
  return out.setRowFromFloats(2, (2 * sign * shift.x) / width, (-2 * sign * shift.y) / height, depth, sign);
}
