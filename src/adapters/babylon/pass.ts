import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Frame3D, View3D } from '../../index.js';
import { coverBox } from '../shared/device-box.js';
import { intercept } from '../shared/intercept.js';
import { deviceBox } from '../shared/view-triangles.js';
import type { Compositor } from './compositor.js';
import { canScissor, clearPrePass, mendOcclusion, postProcessesOf } from './internals.js';

const transparent = new Color4(0, 0, 0, 0);
const box = { x: 0, y: 0, width: 0, height: 0 };

/**
 * Keeps one view to its part of the screen. It has the whole screen's viewport, under a scissor, as a cropped
 * projection would break background layers, mirrors and effects. The first view and plain rectangles go straight
 * to the canvas; the rest go to a target, from which their polygons are painted.
 */
export class Pass {
  /** Whether it draws through post-processes or a pre-pass, which have targets of their own. */
  readonly hasEffects: boolean;
  readonly #scene: Scene;
  readonly #engine: Engine;
  readonly #frame: Frame3D<unknown>;
  readonly #view: View3D<unknown>;
  readonly #compositor: Compositor | undefined;
  readonly #effects: PostProcess[];
  readonly #reach: number;
  readonly #isFirst: boolean;
  readonly #observers: ({ remove(): void } | undefined)[];
  readonly #stopRedirecting: (() => void) | undefined;

  constructor(camera: Camera, frame: Frame3D<unknown>, index: number, compositor: Compositor, reach: number) {
    const scene = (this.#scene = camera.getScene());
    const view = (this.#view = frame.views[index]);
    this.#engine = scene.getEngine() as Engine;
    this.#frame = frame;
    this.#isFirst = index === 0;
    this.#effects = postProcessesOf(camera);
    this.#observers = this.#effects.map((effect) => mendOcclusion(effect, camera));
    this.hasEffects = this.#effects.length > 0 || scene.prePass;
    this.#reach = frame.views.length === 1 ? Infinity : this.hasEffects ? reach : 0;
    // Without a clear, nothing would cover what the first view spills.
    const isDirect =
      (index === 0 && (scene.autoClear || frame.views.length === 1)) ||
      (view.rectangular && view.opacity === 1 && !this.hasEffects);
    if (!isDirect) {
      const target = (camera.outputRenderTarget = (this.#compositor = compositor).target());
      // With no post-process after it, a pre-pass ends on the canvas, whatever the camera's target.
      if (scene.prePass && this.#effects.length === 0) {
        this.#stopRedirecting = intercept(this.#engine, 'restoreDefaultFramebuffer', () =>
          this.#engine.bindFramebuffer(target.renderTarget!),
        );
      }
    }
    if (index === 0) return;
    if (scene.prePass) clearPrePass(scene);
    // For the clear of depth that Babylon starts a camera with.
    else if (!this.hasEffects) this.#scissor();
  }

  /** Shadow maps and other targets come next, and are drawn whole. */
  beforeTargets(): void {
    this.#engine.disableScissor();
  }

  afterTargets(): void {
    if (this.hasEffects) return;
    const { autoClear, clearColor } = this.#scene;
    this.#scissor();
    if (this.#compositor || (!this.#isFirst && autoClear))
      this.#engine.clear(autoClear ? clearColor : transparent, true, false, false);
  }

  beforeDraw(): void {
    // In the target's own pass, each mesh would prepare its material again, and be missing until that compiles.
    if (this.#compositor && !this.#engine.isWebGPU)
      this.#engine.currentRenderPassId = this.#scene.activeCamera!.renderPassId;
    if (!this.hasEffects || this.#reach === Infinity) return;
    this.#scissor();
    for (const effect of this.#effects) this.#observers.push(effect.onApplyObservable.add(this.#scissor));
  }

  finish(): void {
    this.#stopRedirecting?.();
    // Under the scissor, only the view's box of an antialiased target is resolved.
    this.#engine.restoreDefaultFramebuffer();
    this.close();
    this.#compositor?.show(this.#frame, this.#view, this.#view.opacity < 1 || !this.#scene.autoClear);
    // WebGPU would give every view the last one's instances and triangles.
    if (this.#engine.isWebGPU) this.#engine.flushFramebuffer();
  }

  close(): void {
    this.#stopRedirecting?.();
    this.#engine.disableScissor();
    for (const observer of this.#observers.splice(0)) observer?.remove();
  }

  /** In whatever is being drawn into, which for an effect may be smaller than the canvas. */
  readonly #scissor = (): void => {
    const reach = this.#reach;
    if (reach === Infinity || !canScissor(this.#engine)) return;
    const engine = this.#engine;
    const [width, height] = [engine.getRenderWidth(), engine.getRenderHeight()];
    const [scaleX, scaleY] = [width / this.#frame.width, height / this.#frame.height];
    if (this.hasEffects) coverBox(this.#view.box, scaleX, scaleY, box);
    else deviceBox(this.#view, scaleX, scaleY, box);
    const margin = this.hasEffects ? Math.ceil(reach * Math.max(scaleX, scaleY)) + 1 : 0;
    const within = (position: number, most: number): number => Math.min(Math.max(position, 0), most);
    const left = within(box.x - margin, width);
    const bottom = within(height - box.y - box.height - margin, height);
    const right = within(box.x + box.width + margin, width);
    engine.enableScissor(left, bottom, right - left, within(height - box.y + margin, height) - bottom);
  };
}
