import { Layers, MathUtils, Matrix4, OrthographicCamera, PerspectiveCamera, Vector2, Vector3 } from 'three';
import { reject } from '../../adapter/index.js';
import type { RigPose, View3D } from '../../index.js';
import { ownCameraOf } from './own-cameras.js';
import type { ThreeOptions, ViewCamera } from './options.js';

/** World units. A longer rig moves the default near and far planes out in proportion. */
const longestUsualRig = 20;

type Size = Readonly<{ width: number; height: number }>;

const basis = new Matrix4();
const xAxis = new Vector3();
const yAxis = new Vector3();
const zAxis = new Vector3();

/** Its lens shift is not a view offset, since temporal anti-aliasing passes overwrite and clear that. */
class ShiftedCamera extends PerspectiveCamera {
  /** In clip space. It is missing while the base class constructs. */
  readonly shift? = new Vector2();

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
  rig: RigPose = {};
  readonly #perspective: ShiftedCamera[] = [];
  readonly #orthographic: OrthographicCamera[] = [];

  /** A slot keeps its camera from frame to frame. */
  aim(slot: number, frame: Size, view: View3D<Player>, options: ThreeOptions<Player>): ViewCamera {
    const { position, right, up, forward, projection } = view.camera;
    const camera =
      projection === 'perspective'
        ? this.#perspectiveLens(slot, frame, view)
        : this.#orthographicLens(slot, frame, view);
    const own = ownCameraOf(view, options);
    const [near, far] = this.#depthRange(options);
    camera.far = own?.far ?? far;
    camera.near = own?.near ?? options.near ?? (projection === 'perspective' ? near : -far);
    // The game's hook may have set these for another view.
    camera.zoom = 1;
    camera.view = null;
    camera.updateProjectionMatrix();

    basis.makeBasis(xAxis.copy(right), yAxis.copy(up), zAxis.copy(forward).negate());
    camera.quaternion.setFromRotationMatrix(basis);
    camera.position.copy(position);
    camera.updateMatrixWorld();

    camera.layers.mask = (own ?? this).layers.mask;
    for (const player of view.players) {
      const layers = options.layersOf?.(player) ?? [];
      for (const layer of Array.isArray(layers) ? layers : [layers]) {
        if (layer !== (layer & 31))
          reject("layersOf's result", 'whole numbers from 0 to 31', layer, RangeError);
        camera.layers.enable(layer);
      }
    }
    return camera;
  }

  #depthRange({ near, far }: ThreeOptions<Player>): [near: number, far: number] {
    const scale = Math.max(1, Math.hypot(this.rig.distance ?? 0, this.rig.height ?? 0) / longestUsualRig);
    return [
      near ?? Math.min(0.1 * scale, (far ?? Infinity) / 100),
      far ?? Math.max(2000 * scale, 100 * (near ?? 0)),
    ];
  }

  #perspectiveLens(slot: number, { width, height }: Size, view: View3D<Player>): ViewCamera {
    const { scale, shift } = view.camera;
    const camera = (this.#perspective[slot] ??= new ShiftedCamera());
    camera.fov = 2 * MathUtils.RAD2DEG * Math.atan(height / 2 / scale);
    camera.aspect = width / height;
    camera.shift!.set((2 * shift.x) / width, (-2 * shift.y) / height);
    return camera;
  }

  #orthographicLens(slot: number, { width, height }: Size, view: View3D<Player>): ViewCamera {
    const { scale, shift } = view.camera;
    const camera = (this.#orthographic[slot] ??= new OrthographicCamera());
    camera.left = (-width / 2 - shift.x) / scale;
    camera.right = (width / 2 - shift.x) / scale;
    camera.top = (height / 2 + shift.y) / scale;
    camera.bottom = (-height / 2 + shift.y) / scale;
    return camera;
  }
}
