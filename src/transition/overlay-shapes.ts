import type { Context } from '../context/context.js';
import { Convex, HalfPlane } from '../geometry/convex.js';
import { transform, wrap } from '../geometry/morph.js';
import type { Point } from '../geometry/types.js';
import { PEEL_SIZE } from '../support/tuning.js';
import type { PreviousTiling } from './cameras.js';
import type { ViewCamera } from './view-camera.js';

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

/** Starts a view over the one that it has parted from, where it shows just what was there: as a small copy of its slot, if it has one. */
export function peel(
  context: Context,
  camera: ViewCamera,
  parent: ViewCamera,
  previous: PreviousTiling,
  hasSlot: boolean,
): void {
  const { goal, overlay } = camera;
  camera.phase = 'floating';
  overlay.layer = parent.isOverlay ? parent.overlay.layer + 1 : LAYER.arriving;
  overlay.inset = parent.overlay.inset;
  overlay.firmness = 0;
  overlay.insetWeight = parent.isOverlay ? parent.overlay.insetWeight : 0;
  outline(context, parentShape, parent, camera, previous);
  const { width, height } = hasSlot && goal ? goal.viewport : { width: 0, height: 0 };
  let scale = PEEL_SIZE / 2;
  for (let k = 0; k < parentShape.count; k++) {
    parentShape.edge(k, plane);
    const reach = Math.abs(plane.x) * width + Math.abs(plane.y) * height;
    if (reach > 0) scale = Math.min(scale, plane.offset / reach);
  }
  setBox(overlay.origin, Math.max(SPECK, scale * width), Math.max(SPECK, scale * height));
}

/** Takes a view out of the tiling. */
export function lift({ settings }: Context, camera: ViewCamera): void {
  if (camera.isOverlay) return;
  const { overlay } = camera;
  camera.phase = 'floating';
  overlay.layer = LAYER.lifted;
  overlay.firmness = settings.hasFirmDividers ? 1 : 0;
  overlay.insetWeight = 0;
  overlay.inset = undefined;
}

/** The convex outline of what `source` had of the screen in the last update, about where `camera`'s members were. */
export function outline(
  { screen }: Context,
  out: Convex,
  source: ViewCamera,
  camera: ViewCamera,
  previous: PreviousTiling,
): void {
  const shapes = previous.shapesOf(source);
  const pivot = meanOf(camera.members);
  out.setRect(screen);
  wrap(out, shapes);
  if (shapes.length === 0 || out.count === 0) return setBox(out, SPECK, SPECK);
  transform(out, 1, -pivot.x, -pivot.y);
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
