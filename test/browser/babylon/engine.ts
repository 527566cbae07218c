import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import '@babylonjs/core/Culling/ray.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { vi } from 'vitest';

Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;

export const vectorOf = ({ x, y, z }) => new Vector3(x, y, z);

export function createCanvas(width, height) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, outline: 'none' });
  return canvas;
}

export function createEngine(width, height, pixelRatio = 1, antialias = false) {
  const engine = new Engine(createCanvas(width, height), antialias, {
    stencil: true,
    loseContextOnDispose: true,
  });
  engine.setHardwareScalingLevel(1 / pixelRatio);
  return engine;
}

/**
 * Babylon imports its shaders on first use, and `scene.isReady` knows nothing of some, such as a geometry buffer's.
 * Returns whether all was ready at the first look.
 */
export async function whenReady(scene) {
  for (let isFirst = true; ; isFirst = false) {
    const isReady = scene.isReady(true);
    // Unlike `areAllEffectsReady`, this holds on WebGPU too.
    const waiting = Object.values(scene.getEngine()._compiledEffects).filter((effect) => !effect.isReady());
    for (const effect of waiting)
      if (effect.getCompilationError()) throw new Error(effect.getCompilationError());
    await vi.dynamicImportSettled();
    if (isReady && waiting.length === 0) return isFirst;
    scene.incrementRenderId();
  }
}

export function createCamera(scene) {
  return Object.assign(new FreeCamera('game', new Vector3(1, 2, 3), scene), { minZ: 1, maxZ: 2000 });
}

export function unlit(scene, color) {
  const material = new StandardMaterial(color, scene);
  return Object.assign(material, { disableLighting: true, emissiveColor: Color3.FromHexString(color) });
}

/** One frame of the whole screen from a view's camera, by Babylon's own look-at camera and none of our code. */
export function drawFullScreen(scene, camera, { width, height }, view) {
  const { position, forward, up, scale, shift, projection, own } = view.camera;
  const { minZ, maxZ, fov } = camera;
  const saved = [camera.position.clone(), camera.rotation.clone(), camera.upVector.clone()];
  const hand = scene.useRightHandedSystem ? 'RH' : 'LH';
  const halfZ = scene.getEngine().isNDCHalfZRange;
  camera.position.copyFrom(vectorOf(position));
  camera.upVector.copyFrom(vectorOf(up));
  camera.setTarget(vectorOf(position).add(vectorOf(forward)));
  camera.position.copyFrom(vectorOf(position));
  camera.fov = 2 * Math.atan(height / 2 / scale);
  const { useReverseDepthBuffer } = scene.getEngine();
  const depths = (near) => (useReverseDepthBuffer ? [maxZ, near] : [near, maxZ]);
  const lens =
    projection === 'perspective'
      ? Matrix[`PerspectiveFov${hand}`](camera.fov, width / height, ...depths(minZ), halfZ)
      : Matrix[`OrthoOffCenter${hand}`](
          ...[-width, width, -height, height].map((side) => side / 2 / scale),
          ...depths(own ? minZ : -maxZ),
          halfZ,
        );
  camera.freezeProjectionMatrix(
    lens.multiply(Matrix.Translation((2 * shift.x) / width, (-2 * shift.y) / height, 0)),
  );
  camera.getViewMatrix(true);

  // The prototype's render is the one that no split screen has a hand in.
  Object.getPrototypeOf(scene).render.call(scene, false, true);

  camera.unfreezeProjectionMatrix();
  Object.assign(camera, { position: saved[0], rotation: saved[1], upVector: saved[2], fov });
  camera.getViewMatrix(true);
  camera.getProjectionMatrix(true);
}

export function send({ canvas }, type, { x, y }, buttons) {
  const { left, top } = canvas.getBoundingClientRect();
  const button = type === 'pointermove' ? -1 : 0;
  const place = { clientX: left + x, clientY: top + y };
  canvas.dispatchEvent(
    new PointerEvent(type, { ...place, button, buttons, pointerId: 1, pointerType: 'mouse' }),
  );
}
