import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Effect } from '@babylonjs/core/Materials/effect.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Overrides } from '../../adapter/index.js';
import type { View3D } from '../../index.js';
import { observe } from './observe.js';

interface PreviousFrame {
  readonly frameId: number;
  readonly matrix: Matrix;
  readonly histories: Camera['_viewHistories'];
}

/** Gives motion blur and TAA each view's own last frame. They would otherwise take the previous view for it. */
export class History {
  /** By the view's id. */
  readonly #previousFrames: (PreviousFrame | undefined)[] = [];

  apply(
    camera: Camera,
    effects: PostProcess[],
    view: View3D<unknown>,
    isShared: boolean,
    overrides: Overrides,
  ): void {
    if (!effects.some((effect) => /^(motionBlur|taa)$/.test(effect.getEffectName()))) return;
    // TAA has one old picture for a camera, so there it can only start afresh.
    for (const effect of effects) {
      if (!isShared || effect.getEffectName() !== 'taa') continue;
      observe(effect.onBeforeRenderObservable, overrides, (shader) => shader.setFloat('factor', 1));
    }
    const frameId = camera.getScene().getFrameId();
    const matrix = camera.getTransformationMatrix().clone();
    const kept = this.#previousFrames[view.id];
    const previous = kept?.frameId === frameId - 1 ? kept : { matrix, histories: new Map() };
    this.#previousFrames[view.id] = { frameId, matrix, histories: previous.histories };
    // WebGPU's materials read the camera's history. WebGL's, and the effect itself, each keep a matrix of their own.
    overrides.set(camera, '_viewHistories', previous.histories);
    const setMatrix = Reflect.get(Effect.prototype, 'setMatrix');
    overrides.set(Effect.prototype, 'setMatrix', function (this: Effect, name, given) {
      return setMatrix.call(this, name, /^prev(ious)?ViewProjection$/.test(name) ? previous.matrix : given);
    });
  }
}
