import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Node } from '@babylonjs/core/node.js';
import { reject } from '../../adapter/index.js';
import type { OwnCamera, Point3 } from '../../index.js';

const worldPosition = new Vector3();
const poses = new WeakMap<Camera, { position: Vector3; quaternion: Quaternion }>();

/** A node may hang from a moving parent. Anything else is read as the core reads it. */
export function positionOf(player: unknown): Point3 {
  const node = player as Partial<Node> & Point3 & { position?: Point3 };
  // Unforced, Babylon would give the matrix of the last pass that it drew.
  return node.computeWorldMatrix?.(true).getTranslationToRef(worldPosition) ?? node.position ?? node;
}

export function checkCamera(camera: Camera | undefined, source: string): Camera | undefined {
  if (camera && !camera.getViewMatrix) reject(`${source}'s result`, 'a Camera or undefined', camera);
  return camera;
}

/** A game's camera, as the core takes it. */
export function poseOf(camera: Camera | undefined): OwnCamera | undefined {
  if (!camera) return undefined;
  checkCamera(camera, 'cameraOf');
  const pose = poses.get(camera) ?? { position: new Vector3(), quaternion: new Quaternion() };
  poses.set(camera, pose);
  camera.parent?.computeWorldMatrix(true);
  camera.getViewMatrix(true);
  camera.getWorldMatrix().decompose(undefined, pose.quaternion, pose.position);
  const engine = camera.getEngine();
  const half = engine.getRenderHeight(true) / 2;
  if (camera.mode === Camera.ORTHOGRAPHIC_CAMERA)
    return { ...pose, worldHeight: (camera.orthoTop ?? half) - (camera.orthoBottom ?? -half) };
  const aspect = camera.fovMode === Camera.FOVMODE_HORIZONTAL_FIXED ? engine.getScreenAspectRatio() : 1;
  return { ...pose, fov: (360 / Math.PI) * Math.atan(Math.tan(camera.fov / 2) / aspect) };
}
