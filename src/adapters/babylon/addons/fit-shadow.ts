import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { addOn, Overrides, positive, reject, shape, viewFocus } from '../../../adapter/index.js';
import type { BabylonSplitScreen } from '../index.js';

export interface FitShadowOptions {
  /**
   * World units from a view's camera within which there are shadows. Less makes them sharper.
   * @default four times the camera's distance from its players, and at least 40 for a player's own camera
   */
  distance?: number;
}

/** What Babylon takes for a `maxZ` of 0. */
const defaultMaxZ = 10_000;

/**
 * Fits a sun's shadow map to each view. Between frames the light is as the game left it, and only its direction counts.
 * It lasts until the split screen is disposed of, and returns a function that ends it sooner.
 */
export function fitShadow<Player extends object>(
  split: BabylonSplitScreen<Player>,
  light: DirectionalLight,
  options: FitShadowOptions = {},
): () => void {
  return addOn(split, (overrides) => {
    if (light?.getClassName?.() !== 'DirectionalLight') reject('light', 'a DirectionalLight', light);
    shape({ distance: positive })(options, 'options');
    const { distance } = options;
    const fitted = new Overrides();
    const observer = split.scene.onAfterRenderObservable.add(() => fitted.restore());
    overrides.onRestore(() => {
      observer.remove();
      fitted.restore();
    });

    const stop = split.onView(
      (view, camera) => {
        fitted.restore();
        const map = light.getShadowGenerator()?.getShadowMap();
        // A cascaded map is an array of layers, which Babylon fits to the camera itself.
        if (!map || map.is2DArray) return;
        const { x, y, z, radius } = viewFocus(split.frame, view, distance);
        // The game's `bias` is a part of this range. What lies well toward the light may cast a shadow on the view.
        const gameRange =
          (light.shadowMaxZ ?? (camera.maxZ || defaultMaxZ)) - (light.shadowMinZ ?? camera.minZ);
        const range = Math.max(gameRange, 4 * radius);
        const toWorld = light.parent?.computeWorldMatrix(true) ?? Matrix.Identity();
        const direction = Vector3.TransformNormal(light.direction, toWorld).normalize();
        // As the generator does, since a light that points straight down has no sides.
        if (Math.abs(direction.y) === 1) direction.z = 1e-13;
        const toLight = Matrix.LookAtLH(Vector3.Zero(), direction, Vector3.Up());
        const place = Vector3.TransformCoordinates(new Vector3(x, y, z), toLight);
        // Texels keep their places in the world, or the edges of shadows would crawl as the view moves.
        const texel = (2 * radius) / map.getSize().width;
        place.set(
          texel * Math.round(place.x / texel),
          texel * Math.round(place.y / texel),
          place.z + radius - range,
        );
        fitted.assign(light, {
          position: Vector3.TransformCoordinates(place, toWorld.multiply(toLight).invert()),
          shadowFrustumSize: 2 * radius,
          shadowMinZ: 0,
          shadowMaxZ: range,
        });
        // A map that skips frames would show one view what was drawn for another.
        map.resetRefreshCounter();
      },
      { changesScene: false },
    );
    overrides.onRestore(stop);
  });
}
