import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Observable, Observer } from '@babylonjs/core/Misc/observable.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Frame3D } from '../../index.js';
import { intercept } from '../shared/intercept.js';
import { Loans } from '../shared/loans.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { footprintOf } from './footprint.js';
import { History } from './history.js';
import { holdHud } from './hud.js';
import { afterCameras, hasCameraHooks, postProcessesOf } from './internals.js';
import { lenderOf, Loan } from './loan.js';
import { Occlusion } from './occlusion.js';
import type { BabylonOptions } from './options.js';
import { holdStill } from './pace.js';
import { Pass } from './pass.js';
import { Targets } from './targets.js';

/** In screen units: more than a view's pixels reach past its edge. */
const overhang = 2;

/** What is being drawn. */
interface Job<Player> {
  readonly frame: Frame3D<Player>;
  readonly options: BabylonOptions<Player>;
  readonly cameras: Camera[];
  readonly drawHud: () => void;
  /** None for a lone view, which is an ordinary pass. */
  readonly targets: Targets | undefined;
  readonly heldStill: Set<object>;
  index: number;
}

/** Draws a frame inside the scene's own render, as one active camera for each view. */
export class Painter<Player> {
  readonly #scene: Scene;
  readonly #compositor: Compositor;
  readonly #culling = new Culling();
  readonly #history = new History();
  readonly #occlusion = new Occlusion();
  readonly #loan = new Loan();
  readonly #frameLoans = new Loans();
  readonly #viewLoans = new Loans();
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
        this.#pass?.beforeTargets();
        this.#job?.targets?.queue();
      }),
      // This one also fires once before any camera.
      scene.onAfterRenderTargetsRenderObservable.add(() => {
        if (isInCamera) this.#pass?.afterTargets();
        isInCamera = false;
      }),
      first(scene.onBeforeDrawPhaseObservable, () => this.#pass?.beforeDraw()),
      { remove: afterCameras(scene, () => this.end()) },
      scene.getEngine().onContextRestoredObservable.add(() => this.#compositor.forgetBuffer()),
    ];
  }

  /** `later` are the game's cameras that draw over the views. */
  begin(frame: Frame3D<Player>, options: BabylonOptions<Player>, sceneCamera: Camera, later: Camera[]): void {
    const scene = this.#scene;
    const loans = this.#frameLoans;
    const cameras = frame.views.map((view) => lenderOf(view, sceneCamera, options));
    const isSplit = cameras.length > 1;
    if (isSplit) {
      const thin = (original: Scene['getActiveMeshCandidates']) =>
        this.#culling.thin(original(), scene.activeCamera!);
      loans.onRestore(intercept(scene, 'getActiveMeshCandidates', thin));
      // A mesh has one answer for all cameras.
      loans.set(scene.getEngine().getCaps(), 'supportOcclusionQuery', false);
    }
    // A utility layer draws after a camera too, and belongs in the view.
    scene.onAfterRenderCameraObservable.makeObserverBottomPriority(this.#afterCamera);
    loans.set(scene, 'activeCamera', cameras[0]);
    loans.set(scene, 'activeCameras', [...cameras, ...later]);
    loans.onRestore(() => scene.getEngine().restoreDefaultFramebuffer());
    const drawHud = holdHud(frame, sceneCamera, loans);
    const targets = isSplit ? new Targets(scene, cameras, options, loans) : undefined;
    this.#startView(
      (this.#job = { frame, options, cameras, drawHud, targets, heldStill: new Set(), index: 0 }),
    );
  }

  /** Puts all back, also after an error. */
  end(): void {
    this.#job = undefined;
    this.#closeView();
    this.#culling.forgetBounds();
    this.#frameLoans.restore();
  }

  dispose(): void {
    this.end();
    for (const observer of this.#observers) observer.remove();
    this.#compositor.dispose();
    this.#occlusion.dispose();
  }

  #startView({ frame, options, cameras, index, targets }: Job<Player>): void {
    const view = frame.views[index];
    const camera = cameras[index];
    this.#loan.begin(camera, camera, frame, view, options);
    options.beforeView?.(view, camera);
    const effects = postProcessesOf(camera);
    for (const effect of effects) this.#occlusion.mend(effect, camera, this.#viewLoans);
    const isShared = cameras.indexOf(camera) !== cameras.lastIndexOf(camera);
    this.#history.lend(camera, effects, view, isShared, this.#viewLoans);
    if (!targets) return;
    const footprint = footprintOf(camera, effects, frame, targets.sharers, options.effectReach);
    this.#pass = new Pass(camera, effects, frame, index, this.#compositor, footprint);
    if (options.beforeView || hasCameraHooks(this.#scene)) this.#culling.forgetBounds();
    if (!this.#scene.skipFrustumClipping) this.#culling.aim(frame, view, overhang + footprint.meshes);
  }

  #finishView(): void {
    const job = this.#job;
    if (!job) return;
    const isLast = job.index === job.cameras.length - 1;
    this.#pass?.finish();
    if (!isLast) holdStill(job.cameras[job.index++], job.heldStill, this.#frameLoans);
    this.#closeView();
    if (!isLast) return this.#startView(job);
    this.#job = undefined;
    this.#compositor.showLines(job.frame);
    job.drawHud();
  }

  #closeView(): void {
    this.#pass?.close();
    this.#pass = undefined;
    this.#culling.release();
    this.#viewLoans.restore();
    this.#loan.end();
  }
}
