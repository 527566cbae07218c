import { type CameraComponent, type Entity, math, PROJECTION_ORTHOGRAPHIC } from 'playcanvas';
import { reject } from '../../adapter/index.js';
import type { OwnCamera, Point3, Size } from '../../index.js';
import type { GameCamera } from './options.js';

/** An entity may hang from a moving parent. Anything else is read as the core reads it. */
export function positionOf(player: object): Point3 {
  const entity = player as Partial<Pick<Entity, 'getPosition'>> & Point3 & { position?: Point3 };
  return entity.getPosition?.() ?? entity.position ?? entity;
}

export function componentOf(camera: GameCamera, name: string): CameraComponent {
  const component = ((camera as CameraComponent | undefined)?.entity ?? (camera as Entity | undefined))
    ?.camera;
  return component?.entity ? component : reject(name, 'a camera component, or an entity with one', camera);
}

/** A game's camera, as the core takes it. */
export function poseOf(camera: GameCamera | undefined, screen: () => Size): OwnCamera | undefined {
  if (!camera) return undefined;
  const { entity, projection, orthoHeight, fov, horizontalFov } = componentOf(camera, "cameraOf's result");
  const pose = { position: entity.getPosition(), quaternion: entity.getRotation() };
  if (projection === PROJECTION_ORTHOGRAPHIC) return { ...pose, worldHeight: 2 * orthoHeight };
  if (!horizontalFov) return { ...pose, fov };
  const { width, height } = screen();
  const slope = (Math.tan((fov / 2) * math.DEG_TO_RAD) * height) / width;
  return { ...pose, fov: 2 * math.RAD_TO_DEG * Math.atan(slope) };
}
