import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { type Overrides, reject } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { fixedTo, transformOf } from './internals.js';
import type { BabylonOptions } from './options.js';
import { checkCamera } from './poses.js';
import { projectionOf } from './projection.js';

// What Babylon falls back on.
const defaultMinZ = 0.1;
const defaultMaxZ = 10_000;
const wholeScreen = new Viewport(0, 0, 1, 1);
const forward = new Vector3();
const up = new Vector3();
const lens = new Matrix();

/** The game's camera that a view is drawn with. */
export function sourceCameraOf<Player>(
  view: View3D<Player>,
  sceneCamera: Camera,
  { effectsOf, cameraOf }: BabylonOptions<Player>,
): Camera {
  const own = view.camera.own ? cameraOf?.(view.players[0]) : undefined;
  return checkCamera(effectsOf?.(view), 'effectsOf') ?? own ?? sceneCamera;
}

/**
 * Aims one of the game's cameras for a view, over the whole screen. Babylon ties post-processes, depth maps and
 * cascaded shadows to a camera, so with one of our own they would be lost.
 */
export class CameraOverride {
  readonly #viewMatrix = new Matrix();
  readonly #position = new Vector3();
  readonly #projection = new Matrix();
  readonly #fixed = fixedTo(this.#viewMatrix, this.#projection);

  /** It lasts until `overrides` are restored. `source` gives the depth range and the layers. */
  apply<Player>(
    camera: Camera,
    source: Camera,
    frame: Frame3D<Player>,
    view: View3D<Player>,
    { layerMaskOf }: BabylonOptions<Player>,
    overrides: Overrides,
  ): void {
    const { width, height } = frame;
    const { scale, shift, position, own } = view.camera;
    const isOrthographic = view.camera.projection === 'orthographic';
    let { layerMask } = source;
    for (const player of view.players) {
      const mask = layerMaskOf?.(player) ?? 0;
      if (!Number.isInteger(mask)) reject("layerMaskOf's result", 'a whole number or undefined', mask);
      layerMask |= mask;
    }
    this.#position.copyFrom(camera.position);
    overrides.onRestore(() => {
      camera.position.copyFrom(this.#position);
      camera.getViewMatrix(true);
    });
    overrides.assign(camera, {
      ...this.#fixed,
      layerMask,
      viewport: wholeScreen,
      outputRenderTarget: null,
      mode: isOrthographic ? Camera.ORTHOGRAPHIC_CAMERA : Camera.PERSPECTIVE_CAMERA,
      fovMode: Camera.FOVMODE_VERTICAL_FIXED,
      fov: isOrthographic ? camera.fov : 2 * Math.atan(height / 2 / scale),
      minZ: isOrthographic || source.minZ > 0 ? source.minZ : defaultMinZ,
      // 0 is no limit, which only perspective allows.
      maxZ: source.maxZ || (isOrthographic ? defaultMaxZ : 0),
      orthoLeft: (-width / 2 - shift.x) / scale,
      orthoRight: (width / 2 - shift.x) / scale,
      orthoTop: (height / 2 + shift.y) / scale,
      orthoBottom: (-height / 2 + shift.y) / scale,
      // Cascaded shadows take this to run from `minZ` to `maxZ`, and may change the latter first.
      getTransformationMatrix: () =>
        this.#viewMatrix.multiplyToRef(
          projectionOf(camera, frame, view, camera.minZ, lens),
          transformOf(camera),
        ),
    });

    const isRightHanded = camera.getScene().useRightHandedSystem;
    const axes = view.camera;
    const eye = camera.position.set(position.x, position.y, position.z);
    forward.set(axes.forward.x, axes.forward.y, axes.forward.z).addInPlace(eye);
    up.set(axes.up.x, axes.up.y, axes.up.z);
    Matrix[isRightHanded ? 'LookAtRHToRef' : 'LookAtLHToRef'](eye, forward, up, this.#viewMatrix);
    camera.getViewMatrix(true);
    // Highlights and levels of detail go by this. Older versions set it in the `_getViewMatrix` that is replaced.
    camera.globalPosition.copyFrom(eye);

    // The lower part of an orthographic rig's picture starts under the ground. `minZ` stays, as lights read it.
    projectionOf(camera, frame, view, isOrthographic && !own ? -camera.maxZ : camera.minZ, this.#projection);
  }
}
