// All that the adapter uses of Babylon's that its documentation does not promise.
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Observer } from '@babylonjs/core/Misc/observable.js';
import type { SmartArrayNoDuplicate } from '@babylonjs/core/Misc/smartArray.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Scene } from '@babylonjs/core/scene.js';

/** The fields that give any kind of camera a view matrix, and keep its projection from being worked out again. */
export function fixedTo(viewMatrix: Matrix): Partial<Camera> {
  return { _getViewMatrix: () => viewMatrix, _doNotComputeProjectionMatrix: false } as Partial<Camera>;
}

export function postProcessesOf(camera: Camera): PostProcess[] {
  return camera.getScene().postProcessesEnabled ? camera._postProcesses.filter((each) => each !== null) : [];
}

/** The targets that the next camera draws first. Babylon puts shadow and depth maps here only once a frame. */
export function dueTargets(scene: Scene): SmartArrayNoDuplicate<RenderTargetTexture> {
  return (scene as unknown as { _renderTargets: ReturnType<typeof dueTargets> })._renderTargets;
}

/** Babylon clears the pre-pass only once a frame. */
export function clearPrePass(scene: Scene): void {
  (scene as { prePassRenderer?: { _clear(): void } | null }).prePassRenderer?._clear();
  scene.getEngine().clear(scene.clearColor, true, true, true);
}

/** WebGPU clears under a scissor by a shader, and throws while that is still loading. */
export function canScissor(engine: object): boolean {
  return (engine as { _clearQuad?: { _effect: Effect } })._clearQuad?._effect.isReady() ?? true;
}

const unshifted = new Matrix();

/**
 * Babylon's ambient occlusion finds a pixel's place as if the lens had no shift, and would then look for its
 * neighbours through the shifted projection, far away. This gives it a projection to match.
 */
export function mendOcclusion(postProcess: PostProcess, camera: Camera): Observer<Effect> | undefined {
  if (postProcess.getEffectName() !== 'ssao2') return undefined;
  return postProcess.onBeforeRenderObservable.add((effect) => {
    const { m } = unshifted.copyFrom(camera.getProjectionMatrix());
    effect.setMatrix('projection', unshifted.setRowFromFloats(2, 0, 0, m[10], m[11]));
  });
}
