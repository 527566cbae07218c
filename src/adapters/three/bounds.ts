import type { InstancedMesh, Object3D, Sprite } from 'three';

/** The fields, of several kinds of object, that tell how it is drawn. */
type Drawn = Object3D &
  Partial<Pick<InstancedMesh, 'instanceMatrix'> & Pick<Sprite, 'isSprite' | 'center'>> & {
    isPoints?: boolean;
    isSkinnedMesh?: boolean;
    isLineSegments2?: boolean;
    material?: { displacementMap?: unknown; sizeAttenuation?: boolean; lineWidth?: number };
  };

/** Whether it may draw outside the sphere by which three.js culls it, and so would vanish early at a divider. */
export function exceedsBounds(object: Drawn): boolean {
  const { material, instanceMatrix, center } = object;
  if (object.isSprite) return !material!.sizeAttenuation || center!.x !== 0.5 || center!.y !== 0.5;
  return Boolean(
    // The sphere is measured once, and does not follow bones or instances that move.
    object.isSkinnedMesh ||
    (instanceMatrix && instanceMatrix.version > 1) ||
    // Nor does it hold what a shader adds: the size of points, the width of a `Line2` or a meshline, or relief.
    object.isPoints ||
    object.isLineSegments2 ||
    material?.lineWidth ||
    material?.displacementMap,
  );
}
