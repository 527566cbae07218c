import type { Camera, Object3D, RenderTarget } from 'three';
import type { Frame3D, View3D } from '../../index.js';
import type { Composer } from './options.js';

interface Pass {
  scene?: Object3D;
  camera?: Camera;
  /** An `OutlinePass` has these names for them. */
  renderScene?: Object3D;
  renderCamera?: Camera;
}

interface KnownComposer extends Composer {
  // three.js
  passes?: Pass[];
  readBuffer?: RenderTarget;
  writeBuffer?: RenderTarget;
  // postprocessing
  setMainCamera?(camera: Camera): void;
  inputBuffer?: RenderTarget;
  outputBuffer?: RenderTarget;
}

/** Draws a view with a composer, which then shades no farther than `reach` screen units from the view's box. */
export function compose(
  composer: KnownComposer,
  scene: Object3D,
  camera: Camera,
  frame: Frame3D<unknown>,
  { box }: View3D<unknown>,
  reach: number,
): void {
  if (composer.setMainCamera) composer.setMainCamera(camera);
  else {
    for (const pass of composer.passes ?? []) {
      if (pass.scene === scene) pass.camera = camera;
      if (pass.renderScene === scene) pass.renderCamera = camera;
    }
  }
  const buffers = [
    composer.readBuffer ?? composer.inputBuffer,
    composer.writeBuffer ?? composer.outputBuffer,
  ].filter((buffer): buffer is RenderTarget => reach < Infinity && buffer?.scissorTest === false);
  for (const buffer of buffers) {
    buffer.scissorTest = true;
    buffer.scissor
      .set(
        box.x - reach,
        frame.height - box.y - box.height - reach,
        box.width + 2 * reach,
        box.height + 2 * reach,
      )
      .multiplyScalar(buffer.width / frame.width)
      .floor();
    buffer.scissor.set(
      buffer.scissor.x - 2,
      buffer.scissor.y - 2,
      buffer.scissor.z + 6,
      buffer.scissor.w + 6,
    );
  }
  try {
    composer.render();
  } finally {
    for (const buffer of buffers) buffer.scissorTest = false;
  }
}
