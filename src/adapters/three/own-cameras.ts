import type { Camera, Quaternion } from 'three';
import { reject } from '../../adapter/index.js';
import type { Frame3D, OwnCamera, View3D } from '../../index.js';
import { Vector3 } from './engine.js';
import type { ThreeOptions, ViewCamera } from './options.js';

interface Pose {
  position: Vector3;
  quaternion: Quaternion;
  fov?: number;
  worldHeight?: number;
}

const worldPosition = new Vector3();
const poses = new WeakMap<Camera, Pose>();

/** The height that a camera shows: in world units, and under perspective at a distance of 1. */
function heightShown(camera: ViewCamera): number {
  return (
    ('fov' in camera ? 2 * Math.tan((camera.fov * Math.PI) / 360) : camera.top - camera.bottom) / camera.zoom
  );
}

/** A game's camera, as the core takes it. It may hang from a moving parent, such as the player. */
export function poseOf(camera: ViewCamera | undefined): OwnCamera | undefined {
  if (!camera) return undefined;
  if (!camera.isCamera || !camera.zoom)
    reject("cameraOf's result", 'a perspective or orthographic camera', camera);
  const pose = poses.get(camera) ?? { position: new Vector3(), quaternion: camera.quaternion.clone() };
  poses.set(camera, pose);
  camera.getWorldQuaternion(pose.quaternion);
  if ('fov' in camera) {
    pose.position.setScalar(0);
    pose.fov = camera.getEffectiveFOV();
  } else {
    pose.position.set((camera.left + camera.right) / 2, (camera.top + camera.bottom) / 2, 0);
    pose.worldHeight = heightShown(camera);
  }
  pose.position.applyQuaternion(pose.quaternion).add(worldPosition.setFromMatrixPosition(camera.matrixWorld));
  return pose;
}

export function ownCameraOf<Player>(
  view: View3D<Player>,
  { cameraOf }: ThreeOptions<Player>,
): ViewCamera | undefined {
  return view.camera.own ? cameraOf?.(view.players[0]) : undefined;
}

/** Gives each of the game's cameras the projection of its view's box, for the game's own rays and controls. */
export function fitOwnCameras<Player>(frame: Frame3D<Player>, options: ThreeOptions<Player>): void {
  for (const view of frame.views) {
    const camera = ownCameraOf(view, options);
    const { width, height } = view.box;
    if (!camera || width * height === 0) continue;
    if ('fov' in camera) camera.aspect = width / height;
    else {
      const widening = ((camera.top - camera.bottom) * (width / height) - camera.right + camera.left) / 2;
      camera.left -= widening;
      camera.right += widening;
    }
    // A wide view shows less height than the game asked for. Its zoom is put back, or that would add up each frame.
    const { zoom } = camera;
    camera.zoom *= (heightShown(camera) * view.camera.scale) / height;
    camera.updateProjectionMatrix();
    camera.zoom = zoom;
  }
}
