import { type Camera, type Object3D, type Vector2, Vector3 } from 'three';
import { Overrides, reject } from '../../../../adapter/index.js';
import type { View3D } from '../../../../index.js';
import { type Label, type LabelAxes, ViewLabels } from '../../../../labels/index.js';
import type { ThreeSplitScreen, ViewCamera } from '../../index.js';
import { checkSplit } from '../checks.js';

/** A `CSS2DObject`, a `CSS3DObject` or a `CSS3DSprite`. */
type Tag = Object3D & {
  element: HTMLElement;
  isCSS2DObject?: boolean;
  isCSS3DObject?: boolean;
  isCSS3DSprite?: boolean;
  center?: Vector2;
  rotation2D?: number;
};

interface Placing {
  readonly position: Vector3;
  readonly axes?: LabelAxes<Vector3>;
}

type Hook = (renderer: unknown, scene: Object3D, camera: Camera) => void;

const inCamera = new Vector3();

const isVisible = (object: Object3D | null): boolean =>
  !object || (object.visible && isVisible(object.parent));

/** Where a tag is for a camera, if that shows it. */
function place(tag: Tag, camera: ViewCamera): Placing | undefined {
  if (!isVisible(tag) || !tag.layers.test(camera.layers)) return undefined;
  const position = tag.getWorldPosition(new Vector3());
  const depth = -inCamera.copy(position).applyMatrix4(camera.matrixWorldInverse).z;
  if (tag.isCSS2DObject) return depth >= camera.near && depth <= camera.far ? { position } : undefined;
  // One CSS pixel is one of the object's own units.
  const [right, down] = [0, 1].map((column) => {
    const axis = new Vector3().setFromMatrixColumn(tag.matrixWorld, column);
    const length = axis.length() * (column ? -1 : 1);
    return (tag.isCSS3DSprite ? axis.setFromMatrixColumn(camera.matrixWorld, column) : axis).setLength(
      length,
    );
  });
  return { position, axes: { right, down } };
}

function toLabel(tag: Tag, placings: Map<View3D<unknown>, Placing>): Label<View3D<unknown>> {
  const { element, center: { x, y } = { x: 0.5, y: 0.5 }, rotation2D = 0 } = tag;
  // three.js positions the element absolutely, so its holder has no size by which to anchor it.
  element.style.transformOrigin = `${100 * x}% ${100 * y}%`;
  element.style.transform = `translate(${-100 * x}%,${-100 * y}%)rotate(${-rotation2D}rad)`;
  const nowhere = { x: NaN, y: NaN, z: NaN };
  return {
    element,
    position: (view) => placings.get(view)?.position ?? nowhere,
    axes: (view) => placings.get(view)?.axes,
    visible: placings.size > 0,
    order: tag.renderOrder,
  };
}

/**
 * Shows the scene's `CSS2DObject`s and `CSS3DObject`s in every view, in place of their renderers. The labels go in
 * `parent`, or else after the canvas. Returns a function that takes them off the page.
 */
export function splitLabels<Player extends object>(
  split: ThreeSplitScreen<Player>,
  parent?: Element,
): () => void {
  checkSplit(split);
  if (parent !== undefined && !parent?.append) reject('parent', 'a DOM element', parent);
  const labels = new ViewLabels(split.renderer.domElement);
  const tags = new Map<Tag, Map<View3D<unknown>, Placing>>();
  const overrides = new Overrides();
  parent?.append(labels.element);
  overrides.onRestore(() => labels.dispose());

  // They are read as each view is drawn, since the game may move or hide them for it.
  const stop = split.onView(
    (view, camera) => {
      for (const [tag, placings] of tags) {
        const placing = place(tag, camera);
        if (!placing) continue;
        if (placings.size === 0) (tag.onBeforeRender as Hook).call(tag, split.renderer, split.scene, camera);
        placings.set(view, placing);
      }
    },
    { changesScene: false },
  );
  overrides.onRestore(stop);
  overrides.wrap(split, 'draw', (draw, frame) => {
    tags.clear();
    split.scene.traverse((object) => {
      const tag = object as Tag;
      if (tag.isCSS2DObject || tag.isCSS3DObject) tags.set(tag, new Map());
    });
    draw(frame);
    labels.update(
      frame,
      [...tags].map(([tag, placings]) => toLabel(tag, placings)),
    );
  });
  return () => overrides.restore();
}
