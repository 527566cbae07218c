import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { ShaderStore } from '@babylonjs/core/Engines/shaderStore.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Overrides } from '../../adapter/index.js';
import { drawWrapperOf } from './internals.js';
import { observe } from './observe.js';

/** Where Babylon's shader turns a pixel's ray, which it finds from the field of view alone, into a point. */
const centredRay = /\bvViewRay(?=\s*\*\s*vDepthFactor)/;
const unshifted = new Matrix();

/** The same ray by the inverse of the projection, perspective or orthographic, in GLSL or WGSL. */
function shiftedRay(isWGSL: boolean): string {
  const [lens, place] = isWGSL ? ['uniforms.projection', 'input.vUV'] : ['projection', 'vUV'];
  const offset = `${lens}[2].xy*${lens}[2].w+${lens}[3].xy`;
  return `vec3((${place}*2.0-1.0-(${offset}))/vec2(${lens}[0].x,${lens}[1].y),depthSign)`;
}

function compileShifted(effect: Effect): Effect | undefined {
  const { shaderLanguage, defines } = effect;
  const source = ShaderStore.GetShadersStore(shaderLanguage).ssao2PixelShader;
  if (!centredRay.test(source)) return undefined;
  const engine = effect.getEngine();
  const options = {
    attributes: effect.getAttributesNames(),
    uniformsNames: effect.getUniformNames().slice(),
    samplers: effect.getSamplers().slice(),
    uniformBuffersNames: [],
    fallbacks: null,
    onCompiled: null,
    onError: null,
    defines,
    shaderLanguage,
  };
  const fragmentSource = source.replace(centredRay, shiftedRay(shaderLanguage === 1));
  return engine.createEffect({ vertex: 'postprocess', fragmentSource }, options, engine);
}

/** Babylon's ambient occlusion takes the lens to be centred. This gives it a copy of its shader that does not. */
export class Occlusion {
  readonly #copies = new Map<Effect, Effect | undefined>();

  patch(postProcess: PostProcess, camera: Camera, overrides: Overrides): void {
    if (postProcess.getEffectName() !== 'ssao2') return;
    const effect = postProcess.getEffect();
    // Its blurs have the same name.
    if (!effect.isReady() || !/#define SSAO\b/.test(effect.defines)) return;
    if (!this.#copies.has(effect)) this.#copies.set(effect, compileShifted(effect));
    const copy = this.#copies.get(effect);
    if (copy?.isReady()) {
      const wrapper = drawWrapperOf(postProcess);
      wrapper.effect = copy;
      // Babylon makes a new shader in mid-frame when the camera's mode changes, and that one must stay.
      return overrides.onRestore(() => {
        if (wrapper.effect === copy) wrapper.effect = effect;
      });
    }
    // While the copy compiles, a centred projection is nearly right: open ground is a few percent too dark.
    observe(postProcess.onBeforeRenderObservable, overrides, () => {
      const { m } = unshifted.copyFrom(camera.getProjectionMatrix());
      effect.setMatrix('projection', unshifted.setRowFromFloats(2, 0, 0, m[10], m[11]));
    });
  }

  dispose(): void {
    for (const copy of this.#copies.values()) copy?.dispose();
    this.#copies.clear();
  }
}
