import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Effect } from '@babylonjs/core/Materials/effect.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { View3D } from '../../index.js';
import type { Loans } from '../shared/loans.js';

interface Past {
  readonly frameId: number;
  readonly matrix: Matrix;
  readonly histories: Camera['_viewHistories'];
}

/** Gives motion blur and TAA each view's own last frame. They would take the view before for it. */
export class History {
  /** By the view's id. */
  readonly #pasts: (Past | undefined)[] = [];

  lend(camera: Camera, effects: PostProcess[], view: View3D<unknown>, isShared: boolean, loans: Loans): void {
    if (!effects.some((effect) => /^(motionBlur|taa)$/.test(effect.getEffectName()))) return;
    // TAA has one old picture for a camera, so there it can only start afresh.
    for (const effect of effects) {
      if (!isShared || effect.getEffectName() !== 'taa') continue;
      const observer = effect.onBeforeRenderObservable.add((shader) => shader.setFloat('factor', 1));
      loans.onRestore(() => observer.remove());
    }
    const frameId = camera.getScene().getFrameId();
    const matrix = camera.getTransformationMatrix().clone();
    const kept = this.#pasts[view.id];
    const past = kept?.frameId === frameId - 1 ? kept : { matrix, histories: new Map() };
    this.#pasts[view.id] = { frameId, matrix, histories: past.histories };
    // WebGPU's materials read the camera's history. WebGL's, and the effect itself, each keep a matrix of their own.
    loans.set(camera, '_viewHistories', past.histories);
    const setMatrix = Reflect.get(Effect.prototype, 'setMatrix');
    loans.set(Effect.prototype, 'setMatrix', function (this: Effect, name, given) {
      return setMatrix.call(this, name, /^prev(ious)?ViewProjection$/.test(name) ? past.matrix : given);
    });
  }
}
