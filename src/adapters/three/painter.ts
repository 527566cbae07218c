import type { Object3D } from 'three';
import { Overrides, viewOverhang } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import type { Cameras } from './cameras.js';
import { Composers } from './composers.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { centreLensFor } from './mirrors.js';
import { isWebGL, type ThreeOptions, type ThreeRenderer, type ViewListener } from './options.js';
import { ViewPass } from './view-pass.js';
import { SharedWork, SceneScan } from './shared-work.js';
import type { Backend } from './backend.js';
import { WebGLBackend } from './webgl-backend.js';
import { WebGPUBackend } from './webgpu-backend.js';

/** In screen units. A lens with less shift than this counts as centred. */
const leastShift = 0.01;

/**
 * Draws frames. Every view is rendered with the whole screen's viewport, under a scissor: a cropped projection
 * or a mask would break backgrounds, mirrors, glass or effects. A view that is not a rectangle draws over its
 * neighbours, so those drawn before it are saved and painted back.
 */
export class Painter<Player> {
  readonly compositor: Compositor;
  readonly listeners = new Set<ViewListener<Player>>();
  readonly #renderer: ThreeRenderer;
  readonly #cameras: Cameras<Player>;
  readonly #backend: Backend;
  readonly #culling: Culling;
  /** None for a frame of one view, which is one ordinary render. */
  #shared: SharedWork | undefined;
  readonly #passes: ViewPass[] = [];
  readonly #composers = new Composers();
  readonly #overrides = new Overrides();
  #hasFoundFrustum = false;

  constructor(renderer: ThreeRenderer, cameras: Cameras<Player>) {
    this.#renderer = renderer;
    this.#cameras = cameras;
    this.#backend = isWebGL(renderer) ? new WebGLBackend(renderer) : new WebGPUBackend(renderer);
    this.compositor = new Compositor(renderer, this.#backend);
    this.#culling = new Culling(
      this.#isForView,
      isWebGL(renderer) ? this.#backend.createMaterial(false) : undefined,
    );
  }

  paint(scene: Object3D, frame: Frame3D<Player>, options: ThreeOptions<Player>): void {
    const backend = this.#backend;
    const overrides = this.#overrides;
    overrides.during(() => {
      backend.open(overrides);
      overrides.onRestore(() => {
        this.#composers.endFrame();
        this.#shared = undefined;
        this.compositor.reset();
      });
      // A composer may leave it changed.
      overrides.set(this.#renderer, 'autoClear', this.#renderer.autoClear);
      if (backend.width * backend.height * frame.width * frame.height > 0)
        this.#paintViews(scene, frame, options);
    });
  }

  dispose(): void {
    this.compositor.dispose();
    this.#culling.dispose();
    this.#backend.dispose();
  }

  #paintViews(scene: Object3D, frame: Frame3D<Player>, options: ThreeOptions<Player>): void {
    const { compositor } = this;
    const { views } = frame;
    const draw = (view: View3D<Player>, pass: ViewPass): void =>
      this.#overrides.during(() => this.#drawView(scene, frame, view, pass, options));
    const compositesAll = this.#plan(frame, options);
    if (views.length > 1) {
      const hasHook = Boolean(options.beforeView ?? this.listeners.size);
      this.#shared = new SharedWork(scene, this.#renderer, options, hasHook, this.#overrides);
      if (!this.#hasFoundFrustum) this.#findFrustum();
    }
    for (const [index, view] of views.entries()) {
      const pass = this.#passes[index];
      if (pass.isEmpty || !pass.isComposited) continue;
      draw(view, pass);
      compositor.keep(frame, view, pass);
    }
    compositor.clears = compositesAll;
    for (const [index, view] of views.entries()) {
      const pass = this.#passes[index];
      if (pass.isEmpty) continue;
      if (pass.isComposited) {
        compositor.show(frame, view, pass);
        continue;
      }
      compositor.flush();
      const overdraws = index > 0 && !view.rectangular;
      if (overdraws) compositor.save(pass);
      draw(view, pass);
      if (overdraws) compositor.restore(frame, view, pass);
    }
    compositor.showLines(frame);
    compositor.flush();
  }

  /** One empty pass, so that even the first view is culled. */
  #findFrustum(): void {
    this.compositor.clears = true;
    this.#culling.findFrustum(() => this.compositor.flush());
    this.#hasFoundFrustum = true;
  }

  /** Chooses each view's path, and tells whether the views under the overlays go through textures. */
  #plan(frame: Frame3D<Player>, options: ThreeOptions<Player>): boolean {
    const { views } = frame;
    let compositesAll = views.length > 1 && (options.composite || !this.#backend.drawsViewsInPlace);
    for (const [index, view] of views.entries()) {
      const pass = (this.#passes[index] ??= new ViewPass());
      pass.measure(frame, view, this.#backend, options);
      const hasShape = view.overlay && !view.rectangular;
      pass.isComposited =
        hasShape || pass.opacity < 1 || pass.resolution < 1 || this.compositor.isTextureRequested(view);
      // Painting a neighbour back is exact only if that neighbour filled its box.
      compositesAll ||= pass.isComposited && !view.overlay;
    }
    if (compositesAll) for (const pass of this.#passes) pass.isComposited = true;
    return compositesAll;
  }

  #drawView(
    scene: Object3D,
    frame: Frame3D<Player>,
    view: View3D<Player>,
    pass: ViewPass,
    options: ThreeOptions<Player>,
  ): void {
    const renderer = this.#renderer;
    const backend = this.#backend;
    const culling = this.#culling;
    const overrides = this.#overrides;
    // WebGL keeps a full-size buffer for each camera that sees glass. WebGPU redraws shadows only for a new camera.
    const camera = this.#cameras.aim(isWebGL(renderer) ? 0 : view.id + 1, frame, view, options);
    culling.watch(camera);
    options.beforeView?.(view, camera);
    for (const listener of this.listeners) listener(view, camera);
    const composer = options.composerOf?.(view, camera);
    if (composer) this.#composers.check(composer, backend.destination !== null);
    this.#shared?.prepare(camera);
    if (Math.abs(view.camera.shift.x) > leastShift) {
      const { mirrors } = this.#shared?.scan ?? new SceneScan(scene, renderer);
      centreLensFor(mirrors, camera, frame, view, overrides);
    }

    const reach = this.#composers.reachOf(composer, frame, options.effectReach);
    let margin = this.#shared ? viewOverhang / pass.resolution + reach : Infinity;
    if (margin < Infinity) culling.aim(frame, view, margin);
    const refracts = this.#shared?.scan.refractors.some((each) => margin === Infinity || culling.sees(each));
    if (refracts) margin = Infinity;
    backend.select(pass, Boolean(refracts));
    if (margin < Infinity) culling.narrow(scene, options.effectReach !== undefined, overrides);
    if (composer) return this.#composers.draw(composer, scene, camera, frame, view, margin, overrides);
    // Views lie over each other's pixels, and the postprocessing library turns this off for good.
    overrides.set(renderer, 'autoClear', true);
    renderer.render(scene, camera);
  }

  readonly #isForView = (): boolean =>
    this.#backend.isSelected || this.#composers.scissored.includes(this.#renderer.getRenderTarget()!);
}
