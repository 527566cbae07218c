import { type Camera, MathUtils, type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import type { Frame3D, OwnCamera, View3D } from '../../index.js';
import { reject } from '../../options/checks.js';
import type { ThreeOptions } from './options.js';

const poses = new WeakMap<Camera, { position: Vector3; quaternion: Quaternion; fov: number }>();

/** The degrees that a height spans, at a focal length in the same units. */
export function fieldOfView(height: number, focalLength: number): number {
  return 2 * MathUtils.RAD2DEG * Math.atan(height / 2 / focalLength);
}

/** A game's camera, as the core takes it. It may hang from a moving parent, such as the player. */
export function poseOf(camera: Camera | undefined): OwnCamera | undefined {
  if (!camera) return undefined;
  if (!('isPerspectiveCamera' in camera))
    reject("cameraOf's result", 'a PerspectiveCamera or undefined', camera);
  const pose = poses.get(camera) ?? { position: new Vector3(), quaternion: new Quaternion(), fov: 0 };
  poses.set(camera, pose);
  camera.getWorldPosition(pose.position);
  camera.getWorldQuaternion(pose.quaternion);
  pose.fov = (camera as PerspectiveCamera).getEffectiveFOV();
  return pose;
}

export function ownCameraOf<Player>(
  view: View3D<Player>,
  { cameraOf }: ThreeOptions<Player>,
): PerspectiveCamera | undefined {
  return view.camera.own ? (cameraOf?.(view.players[0]) as PerspectiveCamera | undefined) : undefined;
}

/** Gives each of the game's cameras the projection of its view's box, for the game's own rays and controls. */
export function fitOwnCameras<Player>(frame: Frame3D<Player>, options: ThreeOptions<Player>): void {
  for (const view of frame.views) {
    const camera = ownCameraOf(view, options);
    const { width, height } = view.box;
    if (!camera || width * height === 0) continue;
    // The field of view stays the game's: it is what the next frame's is worked out from.
    const { fov } = camera;
    camera.aspect = width / height;
    camera.fov = fieldOfView(height * camera.zoom, view.camera.scale);
    camera.updateProjectionMatrix();
    camera.fov = fov;
  }
}
