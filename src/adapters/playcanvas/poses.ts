import * as pc from 'playcanvas';
import { reject } from '../../adapter/index.js';
import type { OwnCamera, Point3 } from '../../index.js';
import { sizeOf } from './cameras.js';
import type { GameCamera } from './options.js';

/** An entity may hang from a moving parent. Anything else is read as the core reads it. */
export function positionOf(player: object): Point3 {
  const entity = player as Partial<Pick<pc.Entity, 'getPosition'>> & Point3 & { position?: Point3 };
  return entity.getPosition?.() ?? entity.position ?? entity;
}

export function componentOf(camera: GameCamera, name = "cameraOf's result"): pc.CameraComponent {
  const component = ((camera as pc.CameraComponent | undefined)?.entity ?? (camera as pc.Entity | undefined))
    ?.camera;
  return component?.entity ? component : reject(name, 'a camera component or its entity', camera);
}

/** A game's camera, as the core takes it. */
export function poseOf(app: pc.AppBase, camera: GameCamera): OwnCamera {
  const { entity, projection, orthoHeight, fov, horizontalFov } = componentOf(camera);
  const { width, height } = sizeOf(app);
  const slope = Math.tan((fov * Math.PI) / 360) * (horizontalFov ? height / width : 1);
  return {
    position: entity.getPosition(),
    quaternion: entity.getRotation(),
    ...(projection === pc.PROJECTION_ORTHOGRAPHIC ? { worldHeight: 2 * orthoHeight } : { fov: fovOf(slope) }),
  };
}

/** The degrees that a lens spans, given half of its picture's height at a distance of 1. */
export const fovOf = (slope: number): number => (360 * Math.atan(slope)) / Math.PI;
