import type { Camera, Object3D, RenderTarget, ShaderMaterial } from 'three';
import type { Frame3D, View3D } from '../../index.js';
import { reject } from '../../support/checks.js';
import { coverBox } from '../shared/device-box.js';
import { type KnownPass, reachOf } from './effect-reach.js';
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

/** In texels: filtering, and a shader's derivatives, read the next one. */
const filterReach = 2;

const box = { x: 0, y: 0, width: 0, height: 0 };

/** The two buffers between which a composer's passes hand the picture, if it is of a known kind. */
function buffersOf(composer: KnownComposer): RenderTarget[] {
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
function giveCamera(passes: Pass[], scene: Object3D, camera: ViewCamera): void {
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

/** Draws views with the game's composers. */
export class Composers {
  /** The buffers that are now shaded only round a view. */
  scissored: RenderTarget[] = [];
  readonly #pipelines = new Set<Composer>();

  check(composer: KnownComposer, hasDestination: boolean): void {
    if (typeof composer.render !== 'function')
      reject("composerOf's result", 'a composer or undefined', composer);
    if (hasDestination && composer.passes) {
      throw new Error(
        'couchcam: an EffectComposer draws on the canvas, but the renderer has a render target set',
      );
    }
    if (this.#pipelines.has(composer)) {
      throw new Error(
        'couchcam: a RenderPipeline draws once a frame, so composerOf must give one for each view.id',
      );
    }
    if (composer.isRenderPipeline) this.#pipelines.add(composer);
  }

  /** Screen units beyond a view from which a composer's passes may read. */
  reachOf(composer: KnownComposer, { width, height }: Frame3D<unknown>): number {
    const [buffer] = buffersOf(composer);
    if (!buffer || !composer.passes) return Infinity;
    return (reachOf(composer.passes) + filterReach) * Math.max(width / buffer.width, height / buffer.height);
  }

  /** The composer shades no farther than `margin` screen units from the view's box. */
  draw(
    composer: KnownComposer,
    scene: Object3D,
    camera: ViewCamera,
    frame: Frame3D<unknown>,
    view: View3D<unknown>,
    margin: number,
  ): void {
    giveCamera(composer.passes ?? [], scene, camera);
    if (margin < Infinity) this.scissored = buffersOf(composer).filter((buffer) => !buffer.scissorTest);
    for (const buffer of this.scissored) {
      const scaleX = buffer.width / frame.width;
      const scaleY = buffer.height / frame.height;
      const { x, y, width, height } = coverBox(view.box, scaleX, scaleY, box);
      const rim = Math.ceil(margin * Math.max(scaleX, scaleY));
      buffer.scissor.set(x - rim, buffer.height - y - height - rim, width + 2 * rim, height + 2 * rim);
      buffer.scissorTest = true;
    }
    try {
      composer.render();
    } finally {
      for (const buffer of this.scissored) buffer.scissorTest = false;
      this.scissored = [];
    }
  }

  endFrame(): void {
    this.#pipelines.clear();
  }
}
