import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Observer } from '@babylonjs/core/Misc/observable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { Overrides, viewOverhang } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { viewReachOf } from './view-reach.js';
import { History } from './history.js';
import { deferHud } from './hud.js';
import { afterCameras, hasCameraHooks, postProcessesOf } from './internals.js';
import { sourceCameraOf, CameraOverride } from './camera-override.js';
import { observe } from './observe.js';
import { Occlusion } from './occlusion.js';
import type { BabylonOptions, ViewListener } from './options.js';
import { freezeAnimations } from './animations.js';
import { Pass } from './pass.js';
import { StencilMask } from './stencil-mask.js';
import { Targets } from './targets.js';

/** What is being drawn. */
interface FrameState<Player> {
  readonly frame: Frame3D<Player>;
  readonly options: BabylonOptions<Player>;
  readonly cameras: Camera[];
  readonly drawHud: () => void;
  /** None for a lone view, which is an ordinary pass. */
  readonly targets: Targets | undefined;
  readonly frozen: Set<object>;
  index: number;
}

/** Draws a frame inside the scene's own render, as one active camera for each view. */
export class Painter<Player> {
  /** Those of `onView`, and whether each may change the scene. */
  readonly listeners = new Map<ViewListener<Player>, boolean>();
  readonly #scene: Scene;
  readonly #compositor: Compositor;
  readonly #mask: StencilMask;
  readonly #culling = new Culling();
  readonly #history = new History();
  readonly #occlusion = new Occlusion();
  readonly #cameraOverride = new CameraOverride();
  readonly #frameOverrides = new Overrides();
  readonly #viewOverrides = new Overrides();
  readonly #afterCamera: Observer<Camera>;
  #state: FrameState<Player> | undefined;
  #pass: Pass | undefined;

  /** It is disposed of when `lifetime` is restored. */
  constructor(scene: Scene, lifetime: Overrides) {
    this.#scene = scene;
    this.#compositor = new Compositor(scene);
    this.#mask = new StencilMask(scene, lifetime);
    lifetime.onRestore(() => {
      this.end();
      this.#compositor.dispose();
      this.#occlusion.dispose();
    });
    let isInCamera = false;
    const startCamera = (): void => {
      isInCamera = true;
      this.#pass?.beforeTargets();
      this.#state?.targets?.queue();
    };
    this.#afterCamera = observe(scene.onAfterRenderCameraObservable, lifetime, () => this.#finishView());
    observe(scene.onBeforeCameraRenderObservable, lifetime, startCamera, true);
    // This one also fires once before any camera.
    observe(scene.onAfterRenderTargetsRenderObservable, lifetime, () => {
      if (isInCamera) this.#pass?.afterTargets();
      isInCamera = false;
    });
    observe(scene.onBeforeDrawPhaseObservable, lifetime, () => this.#pass?.beforeDraw(), true);
    afterCameras(scene, lifetime, () => this.end());
    observe(scene.getEngine().onContextRestoredObservable, lifetime, () => this.#compositor.releaseBuffer());
  }

  /** `later` are the game's cameras that draw over the views. */
  begin(frame: Frame3D<Player>, options: BabylonOptions<Player>, sceneCamera: Camera, later: Camera[]): void {
    const scene = this.#scene;
    const overrides = this.#frameOverrides;
    const cameras = frame.views.map((view) => sourceCameraOf(view, sceneCamera, options));
    const isSplit = cameras.length > 1;
    if (isSplit) {
      overrides.wrap(scene, 'getActiveMeshCandidates', (candidates) =>
        this.#culling.filter(candidates(), scene.activeCamera!),
      );
      // A mesh has one answer for all cameras.
      overrides.set(scene.getEngine().getCaps(), 'supportOcclusionQuery', false);
    }
    // A utility layer draws after a camera too, and belongs in the view.
    scene.onAfterRenderCameraObservable.makeObserverBottomPriority(this.#afterCamera);
    overrides.set(scene, 'activeCamera', cameras[0]);
    overrides.set(scene, 'activeCameras', [...cameras, ...later]);
    overrides.onRestore(() => scene.getEngine().restoreDefaultFramebuffer());
    const drawHud = deferHud(frame, sceneCamera, overrides);
    const targets = isSplit
      ? new Targets(scene, cameras, this.#mayChangeScene(options), options.shareShadows, overrides)
      : undefined;
    this.#startView(
      (this.#state = { frame, options, cameras, drawHud, targets, frozen: new Set(), index: 0 }),
    );
  }

  /** Restores the scene, also after an error. */
  end(): void {
    this.#state = undefined;
    this.#closeView();
    this.#culling.invalidateBounds();
    this.#frameOverrides.restore();
  }

  #startView({ frame, options, cameras, index, targets }: FrameState<Player>): void {
    const view = frame.views[index];
    const camera = cameras[index];
    this.#cameraOverride.apply(camera, camera, frame, view, options, this.#viewOverrides);
    options.beforeView?.(view, camera);
    for (const listener of this.listeners.keys()) listener(view, camera);
    const effects = postProcessesOf(camera);
    for (const effect of effects) this.#occlusion.patch(effect, camera, this.#viewOverrides);
    const isShared = cameras.indexOf(camera) !== cameras.lastIndexOf(camera);
    this.#history.apply(camera, effects, view, isShared, this.#viewOverrides);
    if (!targets) return;
    const reach = viewReachOf(camera, effects, frame, targets.meshSharingTargets, options.effectReach);
    this.#pass = new Pass(camera, effects, frame, index, this.#compositor, this.#mask, reach);
    if (this.#mayChangeScene(options) || hasCameraHooks(this.#scene)) this.#culling.invalidateBounds();
    if (!this.#scene.skipFrustumClipping) this.#culling.aim(frame, view, viewOverhang + reach.meshes);
  }

  #mayChangeScene({ beforeView }: BabylonOptions<Player>): boolean {
    return !!beforeView || [...this.listeners.values()].includes(true);
  }

  #finishView(): void {
    const state = this.#state;
    if (!state) return;
    const isLast = state.index === state.cameras.length - 1;
    this.#pass?.finish();
    if (!isLast) freezeAnimations(state.cameras[state.index++], state.frozen, this.#frameOverrides);
    this.#closeView();
    if (!isLast) return this.#startView(state);
    this.#state = undefined;
    this.#compositor.showLines(state.frame);
    state.drawHud();
  }

  #closeView(): void {
    this.#pass?.close();
    this.#pass = undefined;
    this.#culling.release();
    this.#viewOverrides.restore();
  }
}
