import type { Context } from '../context/context.js';
import { Convex, HalfPlane } from '../geometry/convex.js';
import { transform, wrap } from '../geometry/morph.js';
import type { Point } from '../geometry/types.js';
import { PEEL_SIZE } from '../support/tuning.js';
import type { PreviousTiling, ViewCamera } from './view-camera.js';

/** Views that lift off the tiling lie under those that come to it, and those under insets. */
export const LAYER = { lifted: 0, arriving: 100, inset: 200 };
/** Half the side of the square that stands for nothing, in pixels. */
export const SPECK = 0.02;

const parentShape = new Convex();
const plane = new HalfPlane();

/** Starts a view that grows from nothing. */
export function introduce(camera: ViewCamera): void {
  const { overlay } = camera;
  camera.phase = 'floating';
  setBox(overlay.origin, SPECK, SPECK);
  overlay.layer = LAYER.arriving;
  overlay.firmness = 1;
  overlay.inset = camera.goal?.group.inset;
  overlay.insetWeight = overlay.inset ? 1 : 0;
}

/** Sets the phase and the first shape of a camera that sets out anew. `parent` is the one that it has parted from. */
export function launch(
  camera: ViewCamera,
  parent: ViewCamera | undefined,
  previous: PreviousTiling,
  context: Context,
): void {
  const { goal, overlay } = camera;
  const pivot = meanOf(camera.members.toArray());
  if (parent) {
    camera.phase = parent.isOverlay || context.settings.peel || goal?.group.inset ? 'floating' : 'tiled';
    overlay.layer = parent.isOverlay ? parent.overlay.layer + 1 : LAYER.arriving;
    overlay.inset = parent.overlay.inset;
    overlay.firmness = 0;
    overlay.insetWeight = parent.isOverlay ? parent.overlay.insetWeight : 0;
    if (!camera.isOverlay) return;
    outline(parentShape, parent, previous, context);
    transform(parentShape, 1, -pivot.x, -pivot.y);
    return cutOut(camera, context);
  }
  outline(overlay.origin, camera, previous, context);
  if (overlay.origin.count > 0) transform(overlay.origin, 1, -pivot.x, -pivot.y);
  else setBox(overlay.origin, SPECK, SPECK);
  if (!goal || goal.group.inset) lift(camera, context);
  if (camera.isOverlay)
    camera.phase = !goal ? 'leaving' : camera.phase === 'folding' ? 'folding' : 'floating';
}

/** In a rectangle that several cameras are bound for, all but one fold into that one. */
export function chooseFolds(cameras: readonly ViewCamera[], context: Context): void {
  const { peel, hasOwnCameras } = context.settings;
  for (const camera of cameras) {
    const [host] = cameras
      .filter(({ goal }) => goal === camera.goal)
      .toSorted((a, b) => +a.isOverlay - +b.isOverlay || b.members.count - a.members.count);
    const folds = hasOwnCameras && host !== camera && (peel || camera.isOverlay);
    if (folds) lift(camera, context);
    if (camera.goal && camera.isOverlay) camera.phase = folds ? 'folding' : 'floating';
  }
}

function lift(camera: ViewCamera, { settings }: Context): void {
  if (camera.isOverlay) return;
  const { overlay } = camera;
  camera.phase = 'floating';
  overlay.layer = LAYER.lifted;
  overlay.firmness = settings.hasFirmDividers ? 1 : 0;
  overlay.insetWeight = 0;
  overlay.inset = undefined;
}

/** The convex outline of what a camera had of the screen in the last update. */
function outline(out: Convex, camera: ViewCamera, previous: PreviousTiling, { screen }: Context): void {
  if (camera.isOverlay) return out.copy(camera.overlay.shape);
  const pieces = previous.piecesOf(camera);
  out.setRect(screen);
  wrap(out, pieces);
  if (pieces.length === 0) out.count = 0;
}

/** A small copy of the slot, inside `parentShape`, where it shows just what was there. */
function cutOut({ overlay, goal }: ViewCamera, { settings }: Context): void {
  const { width, height } = settings.hasOwnCameras && goal ? goal.viewport : { width: 0, height: 0 };
  let scale = PEEL_SIZE / 2;
  for (let k = 0; k < parentShape.count; k++) {
    parentShape.edge(k, plane);
    const reach = Math.abs(plane.x) * width + Math.abs(plane.y) * height;
    if (reach > 0) scale = Math.min(scale, plane.offset / reach);
  }
  setBox(overlay.origin, Math.max(SPECK, scale * width), Math.max(SPECK, scale * height));
}

export function setBox(out: Convex, halfWidth: number, halfHeight: number): void {
  out.setRect({ x: -halfWidth, y: -halfHeight, width: 2 * halfWidth, height: 2 * halfHeight });
}

export function meanOf(items: readonly { readonly position: Readonly<Point> }[]): Point {
  const mean = { x: 0, y: 0 };
  for (const { position } of items) {
    mean.x += position.x / items.length;
    mean.y += position.y / items.length;
  }
  return mean;
}
