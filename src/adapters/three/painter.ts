import type { Object3D } from 'three';
import type { Frame3D, View3D } from '../../index.js';
import { Loans } from '../shared/loans.js';
import type { Cameras } from './cameras.js';
import { Composers } from './composers.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { centreLensFor } from './mirrors.js';
import { isWebGL, type ThreeOptions, type ThreeRenderer } from './options.js';
import { Picture } from './picture.js';
import { SharedWork, Survey } from './shared-work.js';
import type { Stage } from './stage.js';
import { WebGLStage } from './webgl-stage.js';
import { WebGPUStage } from './webgpu-stage.js';

/** In screen units at full resolution: more than a picture's pixels reach past its view's edge. */
const overhang = 2;
/** In screen units. A lens with less shift than this counts as centred. */
const leastShift = 0.01;

/**
 * Draws frames. Every view is rendered with the whole screen's viewport, under a scissor: a cropped projection
 * or a mask would break backgrounds, mirrors, glass or effects. A view that is not a rectangle spills over its
 * neighbours, so those drawn before it are saved and painted back.
 */
export class Painter<Player> {
  readonly compositor: Compositor;
  readonly #renderer: ThreeRenderer;
  readonly #cameras: Cameras<Player>;
  readonly #stage: Stage;
  readonly #culling: Culling;
  /** None for a frame of one view, which is one ordinary render. */
  #shared: SharedWork | undefined;
  readonly #pictures: Picture[] = [];
  readonly #composers = new Composers();
  readonly #viewLoans = new Loans();
  #hasProbed = false;

  constructor(renderer: ThreeRenderer, cameras: Cameras<Player>) {
    this.#renderer = renderer;
    this.#cameras = cameras;
    this.#stage = isWebGL(renderer) ? new WebGLStage(renderer) : new WebGPUStage(renderer);
    this.compositor = new Compositor(renderer, this.#stage);
    this.#culling = new Culling(
      this.#isForView,
      isWebGL(renderer) ? this.#stage.createMaterial(false) : undefined,
    );
  }

  paint(scene: Object3D, frame: Frame3D<Player>, options: ThreeOptions<Player>): void {
    const stage = this.#stage;
    const { autoClear } = this.#renderer;
    stage.open();
    try {
      if (stage.width * stage.height * frame.width * frame.height > 0)
        this.#paintViews(scene, frame, options);
    } finally {
      this.#renderer.autoClear = autoClear;
      this.#viewLoans.restore();
      this.#composers.endFrame();
      this.#culling.release();
      this.#shared?.end();
      this.#shared = undefined;
      this.compositor.reset();
      stage.close();
    }
  }

  dispose(): void {
    this.compositor.dispose();
    this.#culling.dispose();
    this.#stage.dispose();
  }

  #paintViews(scene: Object3D, frame: Frame3D<Player>, options: ThreeOptions<Player>): void {
    const { compositor } = this;
    const { views } = frame;
    const compositesAll = this.#plan(frame, options);
    if (views.length > 1) {
      this.#shared = new SharedWork(scene, this.#renderer, options);
      if (!this.#hasProbed) this.#probe();
    }
    for (const [index, view] of views.entries()) {
      const picture = this.#pictures[index];
      if (picture.isEmpty || !picture.isComposited) continue;
      this.#drawView(scene, frame, view, picture, options);
      compositor.keep(frame, view, picture);
    }
    compositor.clears = compositesAll;
    for (const [index, view] of views.entries()) {
      const picture = this.#pictures[index];
      if (picture.isEmpty) continue;
      if (picture.isComposited) {
        compositor.show(frame, view, picture);
        continue;
      }
      compositor.flush();
      const spills = index > 0 && !view.rectangular;
      if (spills) compositor.save(picture);
      this.#drawView(scene, frame, view, picture, options);
      if (spills) compositor.restore(frame, view, picture);
    }
    compositor.showLines(frame);
    compositor.flush();
  }

  /** One empty pass, so that even the first view is culled. */
  #probe(): void {
    this.compositor.clears = true;
    this.#culling.findFrustum(() => this.compositor.flush());
    this.#hasProbed = true;
  }

  /** Chooses each view's path, and tells whether the views under the overlays go through textures. */
  #plan(frame: Frame3D<Player>, options: ThreeOptions<Player>): boolean {
    const { views } = frame;
    let compositesAll = views.length > 1 && (options.composite || !this.#stage.takesManyViews);
    for (const [index, view] of views.entries()) {
      const picture = (this.#pictures[index] ??= new Picture());
      picture.measure(frame, view, this.#stage, options);
      const hasShape = view.overlay && !view.rectangular;
      picture.isComposited =
        hasShape || picture.opacity < 1 || picture.resolution < 1 || this.compositor.isWanted(view);
      // Painting a neighbour back is exact only if that neighbour filled its box.
      compositesAll ||= picture.isComposited && !view.overlay;
    }
    if (compositesAll) for (const picture of this.#pictures) picture.isComposited = true;
    return compositesAll;
  }

  #drawView(
    scene: Object3D,
    frame: Frame3D<Player>,
    view: View3D<Player>,
    picture: Picture,
    options: ThreeOptions<Player>,
  ): void {
    const renderer = this.#renderer;
    const stage = this.#stage;
    const culling = this.#culling;
    const { effectReach } = options;
    // WebGL keeps a full-size buffer for each camera that sees glass. WebGPU redraws shadows only for a new camera.
    const camera = this.#cameras.aim(isWebGL(renderer) ? 0 : view.id + 1, frame, view, options);
    culling.watch(camera);
    options.beforeView?.(view, camera);
    const composer = options.composerOf?.(view, camera);
    if (composer) this.#composers.check(composer, stage.destination !== null);
    this.#shared?.prepare(camera);
    if (Math.abs(view.camera.shift.x) > leastShift) {
      const { mirrors } = this.#shared?.survey ?? new Survey(scene, renderer);
      centreLensFor(mirrors, camera, frame, view, this.#viewLoans);
    }

    const reach = effectReach ?? (composer ? this.#composers.reachOf(composer, frame) : 0);
    let margin = this.#shared ? overhang / picture.resolution + reach : Infinity;
    if (margin < Infinity) culling.aim(frame, view, margin);
    const refracts = this.#shared?.survey.refractors.some(
      (each) => margin === Infinity || culling.sees(each),
    );
    if (refracts) margin = Infinity;
    stage.select(picture, Boolean(refracts));
    if (margin < Infinity) culling.narrow(scene, effectReach !== undefined);
    if (composer) {
      this.#composers.draw(composer, scene, camera, frame, view, margin);
    } else {
      const { autoClear } = renderer;
      // Views lie over each other's pixels, and postprocessing turns this off for good.
      renderer.autoClear = true;
      renderer.render(scene, camera);
      renderer.autoClear = autoClear;
    }
    culling.release();
    this.#viewLoans.restore();
  }

  readonly #isForView = (): boolean =>
    this.#stage.isSelected || this.#composers.scissored.includes(this.#renderer.getRenderTarget()!);
}
