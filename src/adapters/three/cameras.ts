import { reject } from '../../adapter/index.js';
import type { Point, Size, View3D } from '../../index.js';
import { Layers, OrthographicCamera, PerspectiveCamera } from './engine.js';
import { ownCameraOf } from './own-cameras.js';
import type { ThreeOptions, ViewCamera } from './options.js';

/** World units. A longer rig moves the default near and far planes out in proportion. */
const longestUsualRig = 20;

/** Its lens shift is not a view offset, since temporal anti-aliasing passes overwrite and clear that. */
class ShiftedCamera extends PerspectiveCamera {
  /** In clip space. */
  declare shift?: Point;

  override updateProjectionMatrix(): void {
    super.updateProjectionMatrix();
    if (!this.shift) return;
    this.projectionMatrix.elements[8] -= this.shift.x;
    this.projectionMatrix.elements[9] -= this.shift.y;
    this.projectionMatrixInverse.copy(this.projectionMatrix).invert();
  }
}

/** Turns the core's cameras into three.js cameras whose pictures span the whole screen. */
export class Cameras<Player> {
  readonly layers = new Layers();
  readonly #perspective: ShiftedCamera[] = [];
  readonly #orthographic: OrthographicCamera[] = [];

  /** A slot keeps its camera from frame to frame. */
  aim(
    slot: number,
    { width, height }: Size,
    view: View3D<Player>,
    options: ThreeOptions<Player>,
  ): ViewCamera {
    const { position, up, forward, projection, scale, shift, distance } = view.camera;
    const isPerspective = projection === 'perspective';
    const camera = isPerspective
      ? Object.assign((this.#perspective[slot] ??= new ShiftedCamera()), {
          fov: (360 / Math.PI) * Math.atan(height / 2 / scale),
          aspect: width / height,
          shift: { x: (2 * shift.x) / width, y: (-2 * shift.y) / height },
        })
      : Object.assign((this.#orthographic[slot] ??= new OrthographicCamera()), {
          left: (-width / 2 - shift.x) / scale,
          right: (width / 2 - shift.x) / scale,
          top: (height / 2 + shift.y) / scale,
          bottom: (-height / 2 + shift.y) / scale,
        });
    const own = ownCameraOf(view, options);
    const growth = Math.max(1, distance / longestUsualRig);
    const far = options.far ?? Math.max(2000 * growth, 100 * (options.near ?? 0));
    camera.far = own?.far ?? far;
    camera.near = own?.near ?? options.near ?? (isPerspective ? Math.min(0.1 * growth, far / 100) : -far);
    // The game's hook may have set these for another view.
    camera.zoom = 1;
    camera.view = null;
    camera.updateProjectionMatrix();

    camera.up.copy(up);
    camera.position.setScalar(0);
    camera.lookAt(forward.x, forward.y, forward.z);
    camera.position.copy(position);
    camera.updateMatrixWorld();

    camera.layers.mask = (own ?? this).layers.mask;
    for (const player of view.players) {
      for (const layer of [options.layersOf?.(player) ?? []].flat()) {
        if (layer !== (layer & 31))
          reject("layersOf's result", 'whole numbers from 0 to 31', layer, RangeError);
        camera.layers.enable(layer);
      }
    }
    return camera;
  }
}
