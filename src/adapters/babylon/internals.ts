// What the adapter uses of Babylon's that its documentation does not promise. Other names that start with `_` are too.
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { EffectLayer } from '@babylonjs/core/Layers/effectLayer.js';
import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { SmartArrayNoDuplicate } from '@babylonjs/core/Misc/smartArray.js';
import type { Node } from '@babylonjs/core/node.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Overrides } from '../../adapter/index.js';
import type { Rect } from '../../index.js';

/** The fields that give any kind of camera these matrices, whatever its pose and lens. */
export function fixedTo(viewMatrix: Matrix, projection: Matrix): Partial<Camera> {
  return {
    _getViewMatrix: () => viewMatrix,
    _projectionMatrix: projection,
    _doNotComputeProjectionMatrix: true,
  } as Partial<Camera>;
}

/** The matrix that `getTransformationMatrix` fills, and `isInFrustum` then reads. */
export function transformOf(camera: Camera): Matrix {
  return (camera as unknown as { _transformMatrix: Matrix })._transformMatrix;
}

export function postProcessesOf(camera: Camera): PostProcess[] {
  return camera.getScene().postProcessesEnabled ? camera._postProcesses.filter((each) => each !== null) : [];
}

export function blursOf(layer: EffectLayer): PostProcess[] {
  return (layer as unknown as { _postProcesses: PostProcess[] })._postProcesses;
}

export function depthMapOf(camera: Camera): RenderTargetTexture | undefined {
  type Renderers = Record<number, { getDepthMap(): RenderTargetTexture } | undefined>;
  return (camera.getScene() as { _depthRenderer?: Renderers })._depthRenderer?.[
    camera.uniqueId
  ]?.getDepthMap();
}

/** Babylon does this only for its candidates. The lists of a mesh that only casts shadows would grow with each frame. */
export function resetInstances(mesh: AbstractMesh): void {
  mesh._preActivate();
}

/** Whether a mesh has one buffer of instances for all passes, as in Babylon.js 7. */
export function sharesInstanceBuffers(scene: Scene): boolean {
  const mesh = scene.meshes.find((each) => '_instanceDataStorage' in each);
  return mesh !== undefined && !('_getInstanceDataStorage' in mesh);
}

/** Shadow maps and mirrors would draw a culled mesh at the level of detail that was chosen for another view. */
export function resetLevelOfDetail(mesh: AbstractMesh, camera: Camera): void {
  mesh._internalAbstractMeshDataInfo._currentLOD.delete(camera);
}

/** Whether any of the game's code runs as a camera starts. One observer there is ours, and each GUI has one. */
export function hasCameraHooks(scene: Scene): boolean {
  const guis = scene.textures.filter((texture) => (texture as { _renderObserver?: object })._renderObserver);
  return (
    scene.onBeforeCameraRenderObservable.observers.length > 1 + guis.length ||
    scene.onBeforeActiveMeshesEvaluationObservable.hasObservers()
  );
}

/** Runs a callback after a frame's last camera, before any of the game's triggers. */
export function afterCameras(scene: Scene, overrides: Overrides, callback: () => void): void {
  overrides.wrap(scene as unknown as { _checkIntersections(): void }, '_checkIntersections', (check) => {
    callback();
    check();
  });
}

/** The scenes in which utility layers keep their gizmos. */
export function utilityScenesOf(engine: AbstractEngine): Scene[] {
  return engine._virtualScenes;
}

/** A control of Babylon GUI, which a game need not have installed. */
export interface LinkedControl {
  readonly isVisible: boolean;
  readonly linkedMesh: Node | null;
  notRenderable: boolean;
  invalidateRect(): void;
  _moveToProjectedPosition(position: Vector3): void;
}

export interface FullscreenUI {
  readonly useInvalidateRectOptimization: boolean;
  _linkedControls?: LinkedControl[];
  _getGlobalViewport(): Rect;
  _checkUpdate(camera: Camera): void;
}

/** The targets that the next camera draws first. Babylon puts shadow and depth maps here only once a frame. */
export function queuedTargets(scene: Scene): SmartArrayNoDuplicate<RenderTargetTexture> {
  return (scene as unknown as { _renderTargets: ReturnType<typeof queuedTargets> })._renderTargets;
}

/** Babylon clears the pre-pass only once a frame. */
export function clearPrePass(scene: Scene): void {
  (scene as { prePassRenderer?: { _clear(): void } | null }).prePassRenderer?._clear();
  scene.getEngine().clear(scene.clearColor, true, true, true);
}

/** Those of the canvas. A game may hand the engine a context of its own, or the browser may not grant an option. */
export function attributesOf(engine: AbstractEngine): WebGLContextAttributes {
  return (
    (engine as { _gl?: WebGLRenderingContext })._gl?.getContextAttributes() ?? {
      antialias: engine.getCreationOptions().antialias,
      stencil: engine.isStencilEnable,
    }
  );
}

/** WebGPU clears under a scissor by a shader, and throws while that is still loading. */
export function canScissor(engine: object): boolean {
  return (engine as { _clearQuad?: { _effect: Effect } })._clearQuad?._effect.isReady() ?? true;
}

export function drawWrapperOf(postProcess: PostProcess): { effect: Effect } {
  return (postProcess as unknown as { _effectWrapper: { drawWrapper: { effect: Effect } } })._effectWrapper
    .drawWrapper;
}
