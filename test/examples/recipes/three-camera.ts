import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';

/** A three.js camera for a view's, made as the manual tells an engine with a field of view and a view offset to. */
export function threeCamera({ position, up, forward, projection, scale, shift }) {
  const [width, height] = [innerWidth, innerHeight];
  const [across, down] = [width / 2 / scale, height / 2 / scale];
  const camera =
    projection === 'perspective'
      ? new PerspectiveCamera(MathUtils.radToDeg(2 * Math.atan(down)), width / height, 0.1, 1000)
      : new OrthographicCamera(-across, across, down, -down, 0.1, 1000);
  camera.setViewOffset(width, height, -shift.x, -shift.y, width, height);
  camera.position.copy(position);
  camera.up.copy(up);
  camera.lookAt(new Vector3().addVectors(position, forward));
  camera.updateMatrixWorld();
  return camera;
}
