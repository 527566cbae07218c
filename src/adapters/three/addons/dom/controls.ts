import { Camera, type Object3D } from 'three';
import { Overrides, reject } from '../../../../adapter/index.js';
import { PointerRouter } from '../../../../index.js';
import type { ThreeSplitScreen, ViewCamera } from '../../index.js';
import { checkSplit } from '../checks.js';
import { imitate } from '../imitate.js';

/** A `TransformControls`, which has a `camera`, or a `DragControls`, whose `object` is its camera. */
export interface PickingControls {
  camera?: Camera;
  object?: Object3D;
}

/** What a `Raycaster` or a gizmo reads of a camera, besides its matrices. */
const lensFields = [
  'isPerspectiveCamera',
  'isOrthographicCamera',
  'near',
  'far',
  'zoom',
  'fov',
  'top',
  'bottom',
];

/**
 * Makes a `TransformControls` or a `DragControls` pick through the view under the pointer, and keeps a drag in the
 * view that it began in. A gizmo has its usual size in each view. Returns a function that undoes it.
 */
export function splitControls<Player extends object>(
  split: ThreeSplitScreen<Player>,
  given: PickingControls | Object3D,
): () => void {
  checkSplit(split);
  // In three-stdlib, which drei uses, the controls are their own gizmo, and their `camera` is private.
  const controls = given as PickingControls & Partial<Object3D>;
  const key = controls?.camera ? 'camera' : 'object';
  const { getHelper, objects } = (controls ?? {}) as { getHelper?: () => Object3D; objects?: unknown };
  if (key === 'object' && !objects) reject('controls', 'a TransformControls or a DragControls', controls);
  const canvas = split.renderer.domElement;
  const router = new PointerRouter(split, canvas);
  const overrides = new Overrides();
  // The controls keep this one, since each change of camera sends the game an event.
  const camera = new Camera();
  overrides.set(controls, key, camera);

  function lookThrough(source: ViewCamera): void {
    for (const field of lensFields) Reflect.set(camera, field, Reflect.get(source, field));
    imitate(camera, source);
    // The gizmo, and the shapes by which it is picked, are sized and turned for the camera.
    (getHelper?.call(controls) ?? controls).updateMatrixWorld?.(true);
  }

  overrides.onRestore(split.onView((_view, source) => lookThrough(source), { changesScene: false }));
  const route = (event: PointerEvent): void => {
    const hit = router.route(event);
    if (hit) lookThrough(split.cameraFor(hit.view));
  };
  // The controls may listen on any element over the canvas, and this must come first.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.ownerDocument.addEventListener(type, route, true);
    overrides.onRestore(() => canvas.ownerDocument.removeEventListener(type, route, true));
  }
  return () => overrides.restore();
}
