import type { RootState } from '@react-three/fiber';
import { type Camera, Matrix4 } from 'three';
import { DragTracker, Overrides } from '../../adapter/index.js';
import type { PointerLike, View3D } from '../../index.js';
import type { ThreeOptions, ThreeSplitScreen } from '../three/index.js';

const local = new Matrix4();

/**
 * Makes the canvas's default camera stand for the split screen: a render through it draws all views, and a ray
 * through it starts in the view at its point. So events, HUDs and effects that know of one camera keep working.
 */
export class DefaultCamera<Player extends object> {
  readonly #split: ThreeSplitScreen<Player>;
  readonly #getState: () => RootState;
  readonly #drag: DragTracker<Player>;
  /** Where each camera that has been moved was before. */
  readonly #originalPoses = new Map<RootState['camera'], Matrix4>();
  #lastEvent: PointerLike | null = null;
  #belongsToPlayer = false;

  constructor(split: ThreeSplitScreen<Player>, getState: () => RootState) {
    this.#split = split;
    this.#getState = getState;
    this.#drag = new DragTracker(split);
  }

  /** Takes over the renderer and the raycaster, until `overrides` are restored. */
  connect(overrides: Overrides): void {
    const split = this.#split;
    const { gl, raycaster } = this.#getState();
    const isDefault = (camera: Camera): boolean =>
      camera === this.#getState().camera && split.frame.views.length > 0;
    const drawOverrides = new Overrides();
    let isDrawing = false;
    /** The layers that a view added to the raycaster's. */
    let addedLayers = 0;

    overrides.wrap(gl, 'render', (render, scene, camera) => {
      if (isDrawing || scene !== split.scene || !isDefault(camera)) return render(scene, camera);
      drawOverrides.during(() => {
        isDrawing = true;
        drawOverrides.onRestore(() => (isDrawing = false));
        // An effect may have changed them for this one render, to draw only what it has selected.
        drawOverrides.set(split.layers, 'mask', camera.layers.mask);
        split.draw(split.frame);
      });
    });
    overrides.wrap(raycaster, 'setFromCamera', (cast, pointer, camera) => {
      raycaster.layers.mask &= ~addedLayers;
      addedLayers = 0;
      const view = isDefault(camera) && this.#viewAt(pointer);
      if (!view) return cast(pointer, camera);
      const viewCamera = split.cameraFor(view);
      addedLayers = viewCamera.layers.mask & ~split.layers.mask & ~raycaster.layers.mask;
      raycaster.layers.mask |= addedLayers;
      // An event's `camera` and `unprojectedPoint` come from the default camera.
      this.#copyPose(viewCamera);
      cast(pointer, viewCamera);
    });
    overrides.onRestore(() => {
      raycaster.layers.mask &= ~addedLayers;
      for (const camera of this.#originalPoses.keys()) this.#restorePose(camera);
    });
  }

  /** Before an update: a camera that is a player's own, or is no longer the default, is the game's to move. */
  releaseGameCameras(cameraOf: ThreeOptions<Player>['cameraOf']): void {
    const { camera } = this.#getState();
    this.#belongsToPlayer = !!cameraOf && this.#split.players.some((player) => cameraOf(player) === camera);
    for (const moved of this.#originalPoses.keys())
      if (moved !== camera || this.#belongsToPlayer) this.#restorePose(moved);
  }

  /** After an update it takes the first view's pose, so that billboards face the rig. */
  follow(): void {
    const split = this.#split;
    const [view] = split.frame.views;
    this.#drag.refresh();
    if (view && split.width * split.height > 0) this.#copyPose(split.cameraFor(view));
  }

  #viewAt(pointer: { x: number; y: number }): View3D<Player> | undefined {
    const state = this.#getState();
    const event = state.internal.lastEvent.current;
    const { frame } = this.#split;
    const toScreen = ({ x, y }: typeof pointer): typeof pointer => ({
      x: ((1 + x) * frame.width) / 2,
      y: ((1 - y) * frame.height) / 2,
    });
    if (event && event !== this.#lastEvent)
      this.#drag.track((this.#lastEvent = event), toScreen(state.pointer));
    if (this.#drag.view && state.pointer.equals(pointer as RootState['pointer'])) return this.#drag.view;
    return frame.viewAt(toScreen(pointer));
  }

  #copyPose(model: Camera): void {
    const { camera } = this.#getState();
    if (this.#belongsToPlayer) return;
    if (!this.#originalPoses.has(camera))
      this.#originalPoses.set(
        camera,
        new Matrix4().compose(camera.position, camera.quaternion, camera.scale),
      );
    camera.parent?.updateWorldMatrix(true, false);
    if (camera.parent) local.copy(camera.parent.matrixWorld).invert();
    else local.identity();
    place(camera, local.multiply(model.matrixWorld));
    camera.projectionMatrix.copy(model.projectionMatrix);
    camera.projectionMatrixInverse.copy(model.projectionMatrixInverse);
  }

  #restorePose(camera: RootState['camera']): void {
    place(camera, this.#originalPoses.get(camera)!);
    camera.updateProjectionMatrix();
    this.#originalPoses.delete(camera);
  }
}

function place(camera: Camera, matrix: Matrix4): void {
  matrix.decompose(camera.position, camera.quaternion, camera.scale);
  camera.updateMatrixWorld();
}
