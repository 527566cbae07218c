import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import type { Observable } from '@babylonjs/core/Misc/observable.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { deviceBox, Overrides } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import type { Compositor } from './compositor.js';
import type { StencilMask } from './stencil-mask.js';
import type { ViewReach } from './view-reach.js';
import { canScissor, clearPrePass, sharesInstanceBuffers } from './internals.js';
import { observe } from './observe.js';

const transparent = new Color4(0, 0, 0, 0);

/**
 * Keeps one of several views to its part of the screen. It has the whole screen's viewport, under a scissor, as a
 * cropped projection would break background layers, mirrors and effects. A view goes straight to the canvas if it is the
 * first, a plain rectangle, or can be masked. The rest go to a target, from which their polygons are painted.
 */
export class Pass {
  readonly #scene: Scene;
  readonly #engine: Engine;
  readonly #frame: Frame3D<unknown>;
  readonly #view: View3D<unknown>;
  readonly #compositor: Compositor | undefined;
  /** Whether it draws through post-processes or a pre-pass, which have targets of their own. */
  readonly #hasEffects: boolean;
  readonly #reach: number;
  readonly #isFirst: boolean;
  readonly #applyMask: (() => void) | undefined;
  readonly #overrides = new Overrides();

  constructor(
    camera: Camera,
    effects: PostProcess[],
    frame: Frame3D<unknown>,
    index: number,
    compositor: Compositor,
    mask: StencilMask,
    { stages, targets }: ViewReach,
  ) {
    const scene = (this.#scene = camera.getScene());
    const view = (this.#view = frame.views[index]);
    const engine = (this.#engine = scene.getEngine() as Engine);
    this.#frame = frame;
    this.#isFirst = index === 0;
    this.#hasEffects = effects.length > 0 || scene.prePass;
    this.#reach = stages[0];
    for (const [at, effect] of effects.entries()) this.#scissorOn(effect.onApplyObservable, stages[at + 1]);
    for (const { target, blurs, reach } of targets) {
      this.#scissorOn(target.onBeforeRenderObservable, reach);
      this.#scissorOn(target.onAfterRenderObservable, Infinity);
      for (const blur of blurs) this.#scissorOn(blur.onApplyObservable, reach);
      this.#scissorOn(target.onAfterUnbindObservable, Infinity);
    }

    // Without a clear, nothing would cover what the first view draws outside its polygons.
    const isDirect =
      (index === 0 && scene.autoClear) ||
      (view.rectangular && view.opacity === 1 && !scene.prePass && (scene.autoClear || !this.#hasEffects));
    if (!view.rectangular && view.opacity === 1 && scene.autoClear && !this.#hasEffects && mask.isFree())
      this.#applyMask = () =>
        mask.apply(() => compositor.show(frame, view, false, scene.clearColor.asArray()), this.#overrides);
    else if (!isDirect) {
      const target = (camera.outputRenderTarget = (this.#compositor = compositor).target());
      // With no post-process after it, a pre-pass ends on the canvas, whatever the camera's target.
      if (scene.prePass && effects.length === 0) {
        this.#overrides.wrap(engine, 'restoreDefaultFramebuffer', () =>
          engine.bindFramebuffer(target.renderTarget!),
        );
      }
    }
    if (index === 0) return;
    if (scene.prePass) clearPrePass(scene);
    // For the clear of depth that Babylon starts a camera with.
    else this.#scissor(0);
  }

  /** Shadow maps and other targets come next, and are drawn whole. */
  beforeTargets(): void {
    this.#engine.disableScissor();
  }

  afterTargets(): void {
    // The view's own instances would replace those of a shadow map that WebGPU has yet to draw.
    if (this.#engine.isWebGPU && sharesInstanceBuffers(this.#scene)) this.#engine.flushFramebuffer();
    if (this.#hasEffects) return;
    const { autoClear, clearColor } = this.#scene;
    this.#scissor(0);
    if (this.#applyMask) this.#applyMask();
    else if (this.#compositor || (!this.#isFirst && autoClear))
      this.#engine.clear(autoClear ? clearColor : transparent, true, false, false);
  }

  beforeDraw(): void {
    // In the target's own pass, each mesh would prepare its material again, and be missing until that compiles.
    if (this.#compositor && !this.#engine.isWebGPU)
      this.#engine.currentRenderPassId = this.#scene.activeCamera!.renderPassId;
    if (this.#hasEffects) this.#scissor(this.#reach);
  }

  finish(): void {
    this.#overrides.restore();
    // Under the scissor, only the view's box of an antialiased target is resolved.
    this.#engine.restoreDefaultFramebuffer();
    this.close();
    this.#compositor?.show(this.#frame, this.#view, this.#view.opacity < 1 || !this.#scene.autoClear);
    // WebGPU would give every view the last one's instances and triangles.
    if (this.#engine.isWebGPU) this.#engine.flushFramebuffer();
  }

  close(): void {
    this.#overrides.restore();
    this.#engine.disableScissor();
  }

  /** Keeps drawing to the view's box and `reach` screen units more, in the bound target, which may be of any size. */
  #scissor(reach: number): void {
    const engine = this.#engine;
    if (reach === Infinity || !canScissor(engine)) return engine.disableScissor();
    const target = { width: engine.getRenderWidth(), height: engine.getRenderHeight() };
    const { x, y, width, height } = deviceBox(this.#frame, this.#view, target, reach);
    engine.enableScissor(x, target.height - y - height, width, height);
  }

  #scissorOn<Data>(observable: Observable<Data>, reach: number): void {
    observe(observable, this.#overrides, () => this.#scissor(reach));
  }
}
