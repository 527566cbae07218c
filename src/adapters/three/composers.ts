import type { Camera, Object3D, RenderTarget, ShaderMaterial } from 'three';
import { deviceBox, effectReach, mergingBox, type Overrides, reject } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { confineBloom, viewBounds } from './bloom.js';
import { type KnownPass, texelsRead } from './effect-sampling.js';
import type { Composer, ViewCamera } from './options.js';
import type { Coverage } from './view-pass.js';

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

/** The two buffers between which a composer's passes hand the picture, if it is of a known kind. The scene goes in the first. */
export function buffersOf(composer: Partial<KnownComposer> = {}): RenderTarget[] {
  return [composer.readBuffer ?? composer.inputBuffer, composer.writeBuffer ?? composer.outputBuffer].filter(
    (buffer) => buffer !== undefined,
  );
}

/** `SSAOPass`, `SAOPass` and others copy their camera's lens into their shaders only when they are made or resized. */
function copyLens(pass: Pass, camera: ViewCamera): void {
  const lens = {
    cameraNear: camera.near,
    cameraFar: camera.far,
    cameraProjectionMatrix: camera.projectionMatrix,
    cameraInverseProjectionMatrix: camera.projectionMatrixInverse,
  };
  for (const field of Object.values(pass) as (ShaderMaterial | undefined)[]) {
    // Some hold the former camera's own matrix, which must not be written to.
    for (const [name, value] of Object.entries(lens))
      if (field?.isShaderMaterial && field.uniforms[name]) field.uniforms[name].value = value;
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

/**
 * Finds what a view must cover for its effects, and keeps its composer to that until `overrides` are restored. The game
 * may state a reach with no composer, for effects that are set elsewhere.
 */
export function confineEffects(
  composer: KnownComposer | undefined,
  frame: Frame3D<unknown>,
  view: View3D<unknown>,
  overhang: number,
  stated: number | undefined,
  overrides: Overrides,
): Coverage {
  const buffers = buffersOf(composer);
  const texels = composer ? ((buffers[0] && composer.passes?.map(texelsRead)) ?? [NaN]) : [];
  if (stated !== undefined) texels.push(NaN);
  const { width, height } = buffers[0] ?? frame;
  const margin =
    overhang +
    effectReach(
      frame,
      texels.map((count) => ({ x: count, y: count, width, height })),
      stated,
    );
  const bloomTargets = confineBloom(composer?.passes);
  let outline: Coverage['outline'] = view;
  if (margin < Infinity) {
    if (bloomTargets.length > 0) {
      const box = mergingBox(frame, view);
      const bottom = 1 - (box.y + box.height) / frame.height;
      outline = { box, polygons: [], camera: view.camera };
      overrides.set(viewBounds, 'value', [
        box.x / frame.width,
        bottom,
        (box.x + box.width) / frame.width,
        1 - box.y / frame.height,
      ]);
    }
    for (const target of [...bloomTargets, ...buffers]) {
      if (target.scissorTest) continue;
      // Filtering reads a texel more, and those of bloom are large.
      const { x, y, width, height } = deviceBox(frame, outline, target, margin + frame.width / target.width);
      target.scissor.set(x, target.height - y - height, width, height);
      overrides.set(target, 'scissorTest', true);
    }
  }
  return { frame, outline, margin };
}
