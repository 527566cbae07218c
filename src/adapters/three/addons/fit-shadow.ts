import { type DirectionalLight, Vector3 } from 'three';
import { Overrides, positive, reject, shape, viewFocus } from '../../../adapter/index.js';
import type { ThreeSplitScreen } from '../index.js';
import { checkSplit } from './checks.js';

export interface FitShadowOptions {
  /**
   * World units from a view's camera within which there are shadows. Less makes them sharper.
   * @default four times the camera's distance from its players, and at least 40 for a player's own camera
   */
  distance?: number;
}

const centre = new Vector3();
const lightPosition = new Vector3();

/**
 * Fits a light's shadow map to each view. It leaves the light where the game puts it, since only its direction counts.
 * Returns a function that undoes it.
 */
export function fitShadow<Player extends object>(
  split: ThreeSplitScreen<Player>,
  light: DirectionalLight,
  options: FitShadowOptions = {},
): () => void {
  checkSplit(split);
  if (!light?.isDirectionalLight) reject('light', 'a DirectionalLight', light);
  shape({ distance: positive })(options, 'options');
  const { distance } = options;
  const { shadow } = light;
  const { camera } = shadow;
  const { left, right, top, bottom, near, far } = camera;
  const overrides = new Overrides();
  overrides.onRestore(() =>
    Object.assign(camera, { left, right, top, bottom, near, far }).updateProjectionMatrix(),
  );

  const stop = split.onView(
    (view) => {
      const focus = viewFocus(split.frame, view, distance);
      const { radius } = focus;
      // The renderer never updates a target that is outside the scene.
      for (const object of [light, light.target]) if (object.parent) object.updateWorldMatrix(true, false);
      shadow.updateMatrices(light);
      const toLight = camera.quaternion.clone().invert();
      centre.copy(focus).applyQuaternion(toLight);
      lightPosition.copy(camera.position).applyQuaternion(toLight);
      // Texels keep their places in the world, or the edges of shadows would crawl as the view moves.
      const snap = (axis: 'x' | 'y'): number => {
        const texel = (2 * radius) / shadow.mapSize[axis];
        return texel * Math.round(centre[axis] / texel) - lightPosition[axis];
      };
      const [x, y] = [snap('x'), snap('y')];
      camera.left = x - radius;
      camera.right = x + radius;
      camera.bottom = y - radius;
      camera.top = y + radius;
      camera.far = lightPosition.z - centre.z + radius;
      // The game's `bias` is a part of this range. What lies well toward the light may cast a shadow on the view.
      camera.near = camera.far - Math.max(far - near, 4 * radius);
      camera.updateProjectionMatrix();
      shadow.needsUpdate = true;
    },
    { changesScene: false },
  );
  overrides.onRestore(stop);
  return () => overrides.restore();
}
