import { type Object3D, Vector3 } from 'three';
import type { Inset3D, Point3, Positioned3D } from '../../index.js';

const worldPosition = new Vector3();
/** An inset keeps its view for as long as it follows the same object. */
const followers = new WeakMap<object, Positioned3D>();

/** An `Object3D` may hang from a moving parent. Anything else is read as the core reads it. */
export function positionOf(player: unknown): Point3 {
  const object = player as Partial<Object3D> & Point3;
  return object.getWorldPosition?.(worldPosition) ?? object.position ?? object;
}

/** The core would follow an `Object3D`'s local position. It is left to reject what is no inset. */
export function followInWorld(inset: Inset3D): Inset3D {
  const object = inset?.follow as Partial<Object3D> | undefined;
  if (!object?.isObject3D) return inset;
  const follow = followers.get(object) ?? {
    get position() {
      return positionOf(object);
    },
  };
  followers.set(object, follow);
  return { ...inset, follow };
}
