import { type Camera, Matrix4 } from 'three';
import type { ViewCamera } from '../index.js';

const toParent = new Matrix4();

/** Gives a camera, in any parent, the pose and the projection of a view's. */
export function imitate(camera: Camera, source: ViewCamera): void {
  const { parent } = camera;
  parent?.updateWorldMatrix(true, false);
  source.updateMatrixWorld();
  if (parent) toParent.copy(parent.matrixWorld).invert();
  else toParent.identity();
  camera.matrix
    .multiplyMatrices(toParent, source.matrixWorld)
    .decompose(camera.position, camera.quaternion, camera.scale);
  camera.projectionMatrix.copy(source.projectionMatrix);
  camera.projectionMatrixInverse.copy(source.projectionMatrixInverse);
  camera.updateMatrixWorld(true);
}
