import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import {
  FrameClock,
  isObject,
  ofType,
  Overrides,
  reject,
  separateOptions,
  shape,
  withOwnCameras,
} from '../../adapter/index.js';
import { type Changes, type Frame3D, SplitScreen3D, type View3D } from '../../index.js';
import { sourceCameraOf, CameraOverride } from './camera-override.js';
import { observe } from './observe.js';
import { type BabylonOptions, type BabylonSplitScreenOptions, checks, type ViewListener } from './options.js';
import { Painter } from './painter.js';
import { routePicks } from './picking.js';
import { checkCamera, poseOf, positionOf } from './poses.js';
import { requireBabylon } from './versions.js';

const splitScenes = new WeakSet<Scene>();

/** In CSS pixels, as Babylon's pointer positions are. */
function sizeOf(scene: Scene): { width: number; height: number } {
  const engine = scene.getEngine();
  const level = engine.getHardwareScalingLevel();
  return { width: engine.getRenderWidth(true) * level, height: engine.getRenderHeight(true) * level };
}

/** A 3D split screen that each `scene.render()` updates and draws. It takes its size from the engine. */
export class BabylonSplitScreen<Player extends object = TransformNode> extends SplitScreen3D<Player> {
  readonly scene: Scene;
  readonly #clock = new FrameClock();
  readonly #painter: Painter<Player>;
  /** Until `dispose`. */
  readonly #overrides = new Overrides();
  /** Those of `cameraFor`, by the view's id. */
  readonly #cameras: { camera: Camera; cameraOverride: CameraOverride }[] = [];
  /** For a scene that has no camera. */
  #fallbackCamera: Camera | undefined;
  #options: BabylonOptions<Player>;
  #isLeftHanded: boolean;
  #isRendering = false;
  #isDisposed = false;
  /** What the scene's next render draws, if not a new frame by the clock. */
  #nextFrame: (() => Frame3D<Player>) | undefined;

  constructor(scene: Scene, options: BabylonSplitScreenOptions<Player> = {}) {
    if (!isObject(scene) || !scene.onBeforeCameraRenderObservable || scene.isDisposed)
      reject('scene', 'a Scene that is not disposed', scene);
    requireBabylon(scene);
    if (splitScenes.has(scene))
      throw new Error('couchcam: the scene has a split screen; dispose of that first');
    const parts = separateOptions(options, checks);
    const leftHanded = !scene.useRightHandedSystem;
    super({ ...withOwnCameras(parts, poseOf), leftHanded }, sizeOf(scene), positionOf);
    this.scene = scene;
    this.#options = parts.own;
    this.#isLeftHanded = leftHanded;
    const overrides = this.#overrides;
    this.#painter = new Painter(scene, overrides);
    splitScenes.add(scene);
    overrides.onRestore(() => splitScenes.delete(scene));

    let isDue = false;
    const beginIfDue = (): void => {
      if (!isDue) return;
      isDue = false;
      this.#begin();
    };
    // The first moment after all of the game's `onBeforeRenderObservable`, where it moves its players.
    observe(scene.onBeforeRenderTargetsRenderObservable, overrides, beginIfDue, true);
    observe(scene.onDisposeObservable, overrides, () => this.dispose());
    // No observer hears of an error, after which the game's camera must still be restored.
    overrides.wrap(scene, 'render', (render, ...parameters) => {
      if (scene.customRenderFunction)
        throw new Error('couchcam: a scene with a frame graph or a customRenderFunction cannot be split');
      isDue = this.#isRendering = true;
      try {
        render(...parameters);
      } finally {
        this.#nextFrame = undefined;
        this.#isRendering = false;
        this.#painter.end();
        if (this.#isDisposed) this.dispose();
      }
    });
    routePicks(scene, this, overrides, (camera, view) =>
      [this.#sceneCamera(), sourceCameraOf(view, this.#sceneCamera(), this.#options)].includes(camera),
    );
  }

  override configure(options: Changes<BabylonSplitScreenOptions<Player>>): void {
    const parts = separateOptions(options, checks);
    super.configure(withOwnCameras(parts, poseOf));
    this.#options = { ...this.#options, ...parts.own };
  }

  override update(deltaSeconds: number): Frame3D<Player> {
    const { width, height } = sizeOf(this.scene);
    this.followSize(width, height);
    if (this.#isLeftHanded === this.scene.useRightHandedSystem)
      super.configure({ leftHanded: (this.#isLeftHanded = !this.#isLeftHanded) });
    return super.update(deltaSeconds);
  }

  /** Renders the scene, as `scene.render()` does, with this step for the cameras in place of the clock's. */
  render(deltaSeconds?: number): Frame3D<Player> {
    this.#nextFrame = () => this.update(this.#clock.tick(deltaSeconds));
    this.scene.render();
    return this.frame;
  }

  /** Renders the scene through a frame, with no update and no step of animation. */
  draw(frame: Frame3D<Player>): void {
    this.#nextFrame = () => frame;
    this.scene.render(false, true);
  }

  /**
   * Calls a listener just before each view is drawn, after `beforeView`. Like that, it keeps views from sharing
   * shadows and probes, unless `changesScene` is `false`. Returns a function that removes it.
   */
  onView(listener: ViewListener<Player>, options: { changesScene?: boolean } = {}): () => void {
    ofType('function')(listener, 'the listener');
    shape({ changesScene: ofType('boolean') })(options, 'options');
    const { listeners } = this.#painter;
    listeners.set(listener, options.changesScene ?? true);
    return () => listeners.delete(listener);
  }

  /** A camera, for picks or `Vector3.Project`, whose picture spans the whole canvas as the view's does. */
  cameraFor(view: View3D<Player>): Camera {
    const source = sourceCameraOf(view, this.#sceneCamera(), this.#options);
    const { camera, cameraOverride } = (this.#cameras[view.id] ??= {
      camera: this.#createCamera(),
      cameraOverride: new CameraOverride(),
    });
    // The camera is ours, so nothing is ever restored.
    cameraOverride.apply(camera, source, this.frame, view, this.#options, new Overrides());
    return camera;
  }

  /** Gives the scene back to its own camera, and frees all that it made. Disposing of the scene does this too. */
  dispose(): void {
    this.#isDisposed = true;
    // A frame that is half drawn still needs it all.
    if (this.#isRendering && !this.scene.isDisposed) return;
    this.#overrides.restore();
    for (const { camera } of Object.values(this.#cameras.splice(0))) camera.dispose();
    this.#fallbackCamera?.dispose();
    this.#fallbackCamera = undefined;
  }

  #begin(): void {
    const { scene } = this;
    const sceneCamera = this.#sceneCamera();
    const active = scene.activeCameras?.length ? scene.activeCameras : [sceneCamera];
    const { cameraOf } = this.#options;
    const own = cameraOf ? this.players.map((player) => checkCamera(cameraOf(player), 'cameraOf')) : [];
    // Babylon applies controls only to its active cameras.
    for (const camera of new Set(own)) if (camera && !active.includes(camera)) camera.update();
    const frame = this.#nextFrame?.() ?? this.update(this.#clock.tick());
    const { width, height } = sizeOf(scene);
    if (frame.views.length * frame.width * frame.height * width * height === 0) return;
    const later = active.slice(1).filter((camera) => !own.includes(camera));
    this.#painter.begin(frame, this.#options, sceneCamera, later);
  }

  #sceneCamera(): Camera {
    const { scene } = this;
    return (
      scene.activeCameras?.[0] ??
      (scene.activeCamera ??= this.#fallbackCamera ??= Object.assign(this.#createCamera(), { minZ: 0.1 }))
    );
  }

  /** It is not among the scene's cameras, to all of which a game may attach its effects. */
  #createCamera(): Camera {
    const camera = new Camera('couchcam', new Vector3(), this.scene, false);
    this.scene.removeCamera(camera);
    return camera;
  }
}
