import { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { isAtLeast, requireEngine } from '../../adapter/index.js';

/** Refuses a Babylon.js on which the adapter might draw a wrong picture. */
export function requireBabylon(scene: Scene): void {
  const { Version: found } = scene.getEngine().constructor as typeof AbstractEngine;
  const camera = scene.activeCameras?.[0] ?? scene.activeCamera;
  const [mesh] = scene.meshes;
  // Only an instance has these, and making one would tell the game's observers of it.
  const cameraFields = camera
    ? ['_projectionMatrix', '_doNotComputeProjectionMatrix', '_transformMatrix', '_postProcesses']
    : [];
  const meshFields = mesh ? ['_preActivate', '_internalAbstractMeshDataInfo'] : [];
  requireEngine({
    adapter: 'couchcam/babylon',
    needs: 'Babylon.js 7.54 or later',
    found,
    isServed: isAtLeast(found, 7, 54),
    internals: {
      Scene: [scene, '_checkIntersections', '_renderTargets', 'onAfterRenderCameraObservable'],
      Engine: [scene.getEngine(), 'stencilStateComposer.stencilGlobal'],
      RenderTargetTexture: [RenderTargetTexture.prototype, '_shouldRender'],
      Camera: [camera ?? Camera.prototype, '_getViewMatrix', ...cameraFields],
      AbstractMesh: [mesh, ...meshFields],
    },
  });
}
