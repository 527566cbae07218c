import { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { isAtLeast, requireEngine } from '../shared/require-engine.js';

function fieldsOf(owner: string, object: object, names: string[]): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [`${owner}.${name}`, Reflect.get(object, name)]));
}

/** Refuses a Babylon.js on which the adapter might draw a wrong picture. */
export function requireBabylon(scene: Scene): void {
  const { Version: found } = scene.getEngine().constructor as typeof AbstractEngine;
  const camera = scene.activeCameras?.[0] ?? scene.activeCamera;
  const cameraFields = [
    '_projectionMatrix',
    '_doNotComputeProjectionMatrix',
    '_transformMatrix',
    '_postProcesses',
  ];
  const meshFields = ['_preActivate', '_internalAbstractMeshDataInfo'];
  requireEngine({
    adapter: 'couchcam/babylon',
    needs: 'Babylon.js 7.54 or later',
    found,
    isServed: isAtLeast(found, 7, 54),
    internals: {
      ...fieldsOf('Scene', scene, ['_checkIntersections', '_renderTargets', 'onAfterRenderCameraObservable']),
      ...fieldsOf('RenderTargetTexture', RenderTargetTexture.prototype, ['_shouldRender']),
      ...fieldsOf('Camera', Camera.prototype, ['_getViewMatrix']),
      // Only an instance has these, and making one would tell the game's observers of it.
      ...(camera && fieldsOf('Camera', camera, cameraFields)),
      ...(scene.meshes[0] && fieldsOf('AbstractMesh', scene.meshes[0], meshFields)),
    },
  });
}
