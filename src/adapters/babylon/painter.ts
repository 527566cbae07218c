import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Layer } from '@babylonjs/core/Layers/layer.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Observable, Observer } from '@babylonjs/core/Misc/observable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Frame3D } from '../../index.js';
import { intercept } from '../shared/intercept.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { dueTargets } from './internals.js';
import { lenderOf, Loan } from './loan.js';
import type { BabylonOptions } from './options.js';
import { Pass } from './pass.js';

/** In screen units: more than a view's pixels reach past its edge. */
const overhang = 2;

/** What is being drawn, and what to put back after. */
interface Job<Player> {
  readonly frame: Frame3D<Player>;
  readonly options: BabylonOptions<Player>;
  readonly cameras: Camera[];
  readonly activeCamera: Camera | null;
  readonly activeCameras: Camera[] | null;
  readonly hud: Layer[];
  /** Whether a glow, a depth map or the like is drawn from the meshes that the camera keeps. */
  readonly sharesMeshes: boolean;
  readonly stopCulling: () => void;
  /** The targets that depend on the camera, and are drawn again for each view. */
  targets: RenderTargetTexture[];
  index: number;
}

/** Draws a frame inside the scene's own render, as one active camera for each view. */
export class Painter<Player> {
  readonly #scene: Scene;
  readonly #compositor: Compositor;
  readonly #culling = new Culling();
  readonly #loan = new Loan();
  readonly #observers: { remove(): void }[];
  readonly #afterCamera: Observer<Camera>;
  #job: Job<Player> | undefined;
  #pass: Pass | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#compositor = new Compositor(scene);
    let isInCamera = false;
    const first = <Data>(observable: Observable<Data>, callback: () => void) =>
      observable.add(callback, undefined, true);
    this.#afterCamera = scene.onAfterRenderCameraObservable.add(() => this.#finishView());
    this.#observers = [
      this.#afterCamera,
      first(scene.onBeforeCameraRenderObservable, () => {
        isInCamera = true;
        this.#beforeTargets();
      }),
      // This one also fires once before any camera.
      scene.onAfterRenderTargetsRenderObservable.add(() => {
        if (isInCamera) this.#pass?.afterTargets();
        isInCamera = false;
      }),
      first(scene.onBeforeDrawPhaseObservable, () => this.#pass?.beforeDraw()),
      first(scene.onAfterRenderObservable, () => this.end()),
      scene.getEngine().onContextRestoredObservable.add(() => this.#compositor.forgetBuffer()),
    ];
  }

  /** `later` are the game's cameras that draw over the views. */
  begin(frame: Frame3D<Player>, options: BabylonOptions<Player>, sceneCamera: Camera, later: Camera[]): void {
    const scene = this.#scene;
    const { activeCamera, activeCameras } = scene;
    const cameras = frame.views.map((view) => lenderOf(view, sceneCamera, options));
    const hud = (scene.layers ?? []).filter(
      (layer) =>
        layer.isEnabled &&
        !layer.isBackground &&
        !layer.renderOnlyInRenderTargetTextures &&
        layer.layerMask & sceneCamera.layerMask,
    );
    this.#job = {
      frame,
      options,
      cameras,
      activeCamera,
      activeCameras,
      hud,
      sharesMeshes: scene.textures.some((texture) => (texture as RenderTargetTexture).renderList === null),
      stopCulling: intercept(scene, 'getActiveMeshCandidates', (original) => this.#culling.thin(original())),
      targets: [],
      index: 0,
    };
    for (const layer of hud) layer.isEnabled = false;
    // A utility layer draws after a camera too, and belongs in the view.
    scene.onAfterRenderCameraObservable.makeObserverBottomPriority(this.#afterCamera);
    scene.activeCameras = [...cameras, ...later];
    scene.activeCamera = cameras[0];
    this.#startView(this.#job);
  }

  /** Puts all back, also after an error. */
  end(): void {
    const job = this.#job;
    if (!job) return;
    this.#job = undefined;
    this.#closeView();
    job.stopCulling();
    for (const layer of job.hud) layer.isEnabled = true;
    this.#scene.getEngine().restoreDefaultFramebuffer();
    this.#scene.activeCameras = job.activeCameras;
    this.#scene.activeCamera = job.activeCamera;
  }

  dispose(): void {
    this.end();
    for (const observer of this.#observers) observer.remove();
    this.#compositor.dispose();
  }

  #startView({ frame, options, cameras, index, sharesMeshes }: Job<Player>): void {
    const { beforeView, effectReach = Infinity } = options;
    const view = frame.views[index];
    const camera = cameras[index];
    this.#loan.begin(camera, camera, frame, view, options);
    beforeView?.(view, camera);
    const pass = (this.#pass = new Pass(camera, frame, index, this.#compositor, effectReach));
    if (index === 0 || beforeView) this.#culling.isSettled = false;
    if (cameras.length > 1 && !this.#scene.skipFrustumClipping)
      this.#culling.aim(frame, view, overhang + (pass.hasEffects || sharesMeshes ? effectReach : 0));
  }

  #beforeTargets(): void {
    const job = this.#job;
    if (!job || !this.#pass) return;
    this.#pass.beforeTargets();
    const scene = this.#scene;
    const due = dueTargets(scene);
    if (job.index > 0) return due.concatWithNoDuplicate(job.targets);
    const { beforeView, shareShadows = !beforeView } = job.options;
    const shadowMaps = scene.lights.map((light) => light.getShadowGenerator()?.getShadowMap());
    // A cascaded map is an array of layers.
    const isShared = (target: RenderTargetTexture): boolean =>
      shareShadows && shadowMaps.includes(target) && !target.is2DArray && target.renderList !== null;
    job.targets = [
      ...due.data.slice(0, due.length).filter((target) => !isShared(target)),
      ...scene.customRenderTargets.filter((target) => !target.isCube && !target.activeCamera),
    ];
  }

  #finishView(): void {
    const job = this.#job;
    if (!job || !this.#pass) return;
    this.#pass.finish();
    this.#closeView();
    if (++job.index < job.cameras.length) return this.#startView(job);
    const engine = this.#scene.getEngine();
    this.#compositor.showLines(job.frame);
    engine.setDepthBuffer(false);
    for (const layer of job.hud) {
      layer.isEnabled = true;
      layer.render();
    }
    engine.setDepthBuffer(true);
  }

  #closeView(): void {
    this.#pass?.close();
    this.#pass = undefined;
    this.#culling.release();
    this.#loan.end();
  }
}
