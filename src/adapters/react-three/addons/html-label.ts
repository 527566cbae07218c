import type { RefObject } from 'react';
import { type Object3D, Raycaster, Vector3 } from 'three';
import type { View3D } from '../../../index.js';
import type { Label } from '../../../labels/index.js';
import type { ThreeSplitScreen } from '../../three/index.js';

export interface HtmlPlacement {
  /** Makes it smaller with distance. With `transform`, it is the world units that 400 CSS pixels span, 10 as usual. */
  distanceFactor?: number;
  /** Whether it lies in the world, in its group's own plane. */
  transform?: boolean;
  /** With `transform`, whether it faces each view's camera. */
  sprite?: boolean;
  /** Hides it in a view where something is in front of its position: anything, or one of these. */
  occlude?: boolean | 'raycast' | readonly RefObject<Object3D | null>[];
  /** One whose range starts higher covers the others. */
  zIndexRange?: readonly number[];
}

/** These three are drei's. */
const usualFactor = 10;
const pixelsPerFactor = 400;
const usualOrder = 16777271;

const raycaster = /* @__PURE__ */ new Raycaster();

/** The label that drei's `Html` would be, through each view's camera. */
export function labelOf(
  split: ThreeSplitScreen,
  element: Element,
  group: Object3D,
  { distanceFactor, transform, sprite, occlude, zIndexRange }: HtmlPlacement,
): Label<View3D<Object3D>> {
  const position = group.getWorldPosition(new Vector3());
  const isOccluded = (view: View3D<Object3D>): boolean => {
    const { origin, direction } = view.screenToRay(view.worldToScreen(position));
    raycaster.ray.origin.copy(origin);
    raycaster.ray.direction.copy(direction);
    raycaster.far = position.distanceTo(origin);
    const blockers = Array.isArray(occlude)
      ? occlude.flatMap(({ current }: RefObject<Object3D | null>) => current ?? [])
      : [split.scene];
    return raycaster.intersectObjects(blockers).length > 0;
  };
  const label: Label<View3D<Object3D>> = {
    element,
    position,
    order: zIndexRange?.[0] ?? usualOrder,
    visible(view) {
      const { layers } = (raycaster.camera = split.cameraFor(view));
      raycaster.layers.mask = layers.mask;
      return group.layers.test(layers) && !(occlude && isOccluded(view));
    },
  };
  if (transform) {
    const column = (index: number): Vector3 => new Vector3().setFromMatrixColumn(group.matrixWorld, index);
    const [right, up] = [column(0), column(1)];
    return {
      ...label,
      scale: (distanceFactor ?? usualFactor) / pixelsPerFactor,
      axes: ({ camera }) => ({
        right: sprite ? new Vector3().addScaledVector(camera.right as Vector3, group.scale.x) : right,
        down: new Vector3().addScaledVector(
          sprite ? (camera.up as Vector3) : up,
          sprite ? -group.scale.y : -1,
        ),
      }),
    };
  }
  return {
    ...label,
    anchor: { x: 0, y: 0 },
    scale({ camera }) {
      if (distanceFactor === undefined) return 1;
      const isFlat = camera.projection === 'orthographic';
      return (
        (distanceFactor * camera.scale) / (isFlat ? 1 : split.height * position.distanceTo(camera.position))
      );
    },
  };
}
