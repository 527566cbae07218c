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
  /** The camera that has been moved, and the pose to which it returns. */
  #moved: [camera: RootState['camera'], pose: Matrix4] | undefined;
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
      if (isDrawing || scene !== split.scene || !isDefault(camera)) render(scene, camera);
      else split.draw(split.frame);
    });
    overrides.wrap(split, 'draw', (draw, frame) =>
      drawOverrides.during(() => {
        const { camera } = this.#getState();
        isDrawing = true;
        drawOverrides.onRestore(() => (isDrawing = false));
        // An effect may have changed them for this one render, to draw only what it has selected.
        drawOverrides.set(split.layers, 'mask', camera.layers.mask);
        // What it carries, such as a sky dome or a torch, goes with it to each view.
        if (camera.parent && camera.children.length > 0) {
          drawOverrides.onRestore(() => this.follow());
          drawOverrides.onRestore(split.onView((_view, viewCamera) => this.#copyPose(viewCamera)));
        }
        draw(frame);
      }),
    );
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
      this.#release();
    });
  }

  /** Before an update: a camera that is a player's own, or is no longer the default, is the game's to move. */
  releaseGameCameras(cameraOf: ThreeOptions<Player>['cameraOf']): void {
    const { camera } = this.#getState();
    this.#belongsToPlayer = !!cameraOf && this.#split.players.some((player) => cameraOf(player) === camera);
    if (this.#belongsToPlayer || this.#moved?.[0] !== camera) this.#release();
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
    if (this.#belongsToPlayer) return;
    const { camera: current } = this.#getState();
    const [camera] = (this.#moved ??= [
      current,
      new Matrix4().compose(current.position, current.quaternion, current.scale),
    ]);
    camera.parent?.updateWorldMatrix(true, false);
    if (camera.parent) local.copy(camera.parent.matrixWorld).invert();
    else local.identity();
    place(camera, local.multiply(model.matrixWorld));
    camera.projectionMatrix.copy(model.projectionMatrix);
    camera.projectionMatrixInverse.copy(model.projectionMatrixInverse);
  }

  #release(): void {
    if (!this.#moved) return;
    place(...this.#moved);
    this.#moved[0].updateProjectionMatrix();
    this.#moved = undefined;
  }
}

function place(camera: Camera, matrix: Matrix4): void {
  matrix.decompose(camera.position, camera.quaternion, camera.scale);
  camera.updateMatrixWorld();
}
