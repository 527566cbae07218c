import type { Camera, Object3D, RenderTarget, ShaderMaterial } from 'three';
import { effectReach, reject } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import { type KnownPass, texelsRead } from './effect-sampling.js';
import type { Composer, ViewCamera } from './options.js';

interface Pass extends KnownPass {
  scene?: Object3D;
  camera?: Camera;
  /** An `OutlinePass` has these names for them. */
  renderScene?: Object3D;
  renderCamera?: Camera;
  /** In postprocessing, it hands the camera on to all that the pass holds. */
  mainCamera?: Camera;
}

interface KnownComposer extends Composer {
  passes?: Pass[];
  isRenderPipeline?: boolean;
  // three.js
  readBuffer?: RenderTarget;
  writeBuffer?: RenderTarget;
  // postprocessing
  inputBuffer?: RenderTarget;
  outputBuffer?: RenderTarget;
}

/** The two buffers between which a composer's passes hand the picture, if it is of a known kind. */
export function buffersOf(composer: KnownComposer): RenderTarget[] {
  return [composer.readBuffer ?? composer.inputBuffer, composer.writeBuffer ?? composer.outputBuffer].filter(
    (buffer) => buffer !== undefined,
  );
}

/** `SSAOPass`, `SAOPass` and others copy their camera's lens into their shaders only when they are made or resized. */
function copyLens(pass: Pass, camera: ViewCamera): void {
  for (const field of Object.values(pass) as (ShaderMaterial | undefined)[]) {
    if (!field?.isShaderMaterial) continue;
    const { cameraNear, cameraFar, cameraProjectionMatrix, cameraInverseProjectionMatrix } = field.uniforms;
    if (cameraNear) cameraNear.value = camera.near;
    if (cameraFar) cameraFar.value = camera.far;
    // Some hold the former camera's own matrix, which must not be written to.
    if (cameraProjectionMatrix) cameraProjectionMatrix.value = camera.projectionMatrix;
    if (cameraInverseProjectionMatrix) cameraInverseProjectionMatrix.value = camera.projectionMatrixInverse;
  }
}

/** Passes that share the scene's camera, such as one for a sky, go on sharing it. A HUD's pass keeps its own. */
export function assignCamera({ passes = [] }: KnownComposer, scene: Object3D, camera: ViewCamera): void {
  const former = passes.find((pass) => pass.scene === scene)?.camera;
  for (const pass of passes) {
    if (pass.scene === scene || (former && pass.camera === former)) {
      pass.camera = camera;
      copyLens(pass, camera);
    }
    if (pass.renderScene === scene) pass.renderCamera = camera;
    if ('mainCamera' in pass && pass.name !== 'RenderPass') pass.mainCamera = camera;
  }
}

/** `pipelines` holds those that have drawn in this frame. */
export function checkComposer(
  composer: KnownComposer,
  hasDestination: boolean,
  pipelines: Set<Composer>,
): void {
  if (typeof composer.render !== 'function')
    reject("composerOf's result", 'a composer or undefined', composer);
  if (hasDestination && composer.passes)
    throw new Error(
      'couchcam: an EffectComposer draws on the canvas, but the renderer has a render target set',
    );
  if (pipelines.has(composer))
    throw new Error(
      'couchcam: a RenderPipeline draws once a frame, so composerOf must give one for each view.id',
    );
  if (composer.isRenderPipeline) pipelines.add(composer);
}

/** The reach of a view's effects. The game may state one with no composer, for effects that are set elsewhere. */
export function reachOf(
  composer: KnownComposer | undefined,
  frame: Frame3D<unknown>,
  stated: number | undefined,
): number {
  const [buffer] = composer ? buffersOf(composer) : [];
  const texels = composer ? ((buffer && composer.passes?.map(texelsRead)) ?? [NaN]) : [];
  if (stated !== undefined) texels.push(NaN);
  const { width, height } = buffer ?? frame;
  return effectReach(
    frame,
    texels.map((count) => ({ x: count, y: count, width, height })),
    stated,
  );
}
