import type { Camera3D, Frame, Frame3D, View, View3D } from '../views/types.js';
import type { Point, Point3, Rect } from '../geometry/types.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { notNegative, reject } from '../support/checks.js';
import type { Positioned3D } from '../options/types-3d.js';
import { CameraSpaceShape, touchesBox, touchesCircle, touchesSphere } from './overlap.js';
import { type AnyFrame, type AnyView, is3D, locate, type Positioned } from './positions.js';

/** A point, a circle round one, or a rectangle from its least x and y. */
export type Shape = Positioned | Readonly<Point & { radius: number }> | Readonly<Rect>;

/** A point, a sphere round one, or a box along the world's axes. three.js's `Sphere` and `Box3` fit. */
export type Shape3D =
  | Positioned3D
  | Readonly<Point3 & { radius: number }>
  | { readonly center: Readonly<Point3>; readonly radius: number }
  | { readonly min: Readonly<Point3>; readonly max: Readonly<Point3> };

type LooseShape = Partial<Rect & { radius: number; center: Point3; min: Point3; max: Point3 }>;

const world = { center: new Vector3(), halfSize: new Vector3(), radius: 0, isBox: false };
const shapeInView = new CameraSpaceShape();
const axis = new Vector();

/**
 * Whether any part of a shape in the world shows in a view, or in any view of a frame. It is exact to the view's
 * polygons, whatever overlays cover them. `margin` grows the shape by world units, so it makes a point a circle.
 */
export function sees(where: View<unknown> | Frame<unknown>, shape: Shape, margin?: number): boolean;
export function sees(where: View3D<unknown> | Frame3D<unknown>, shape: Shape3D, margin?: number): boolean;
export function sees(where: AnyView | AnyFrame, shape: Shape | Shape3D, margin = 0): boolean {
  const views = (where as Partial<AnyFrame> | undefined)?.views;
  if (views?.length === 0) return false;
  const first = views ? views[0] : (where as AnyView | undefined);
  if (!first?.polygons) reject('the first argument of sees', 'a view or a frame', where);
  if (!(margin >= 0 && margin < Infinity)) notNegative(margin, 'margin');
  if (!shape) reject('shape', 'a point, a circle, a sphere or a box', shape);
  world.radius = margin;
  if (!read(shape as LooseShape, is3D(first))) return false;
  if (!views) return shows(first);
  for (const view of views) if (shows(view)) return true;
  return false;
}

/** Fills in `world`, and tells whether there is anything to see: three.js's empty shapes have negative sizes. */
function read(shape: LooseShape, hasDepth: boolean): boolean {
  const { center, halfSize } = world;
  if (shape.min && shape.max) {
    if (!locate(shape.min, hasDepth, 'shape.min', center)) return false;
    if (!locate(shape.max, hasDepth, 'shape.max', halfSize)) return false;
    halfSize.difference(halfSize, center);
    halfSize.divide(2);
    if (Math.min(halfSize.x, halfSize.y, halfSize.z) < 0) return false;
  } else if (shape.radius !== undefined) {
    world.isBox = false;
    world.radius += shape.radius;
    return locate(shape.center ?? (shape as Point), hasDepth, 'shape', center) && shape.radius >= 0;
  } else {
    if (!locate(shape as Point, hasDepth, 'shape', center)) return false;
    world.isBox = false;
    if (hasDepth || shape.width === undefined || shape.height === undefined) return true;
    halfSize.x = shape.width / 2;
    halfSize.y = shape.height / 2;
    halfSize.z = 0;
  }
  world.isBox = true;
  center.add(halfSize);
  halfSize.x = Math.abs(halfSize.x) + world.radius;
  halfSize.y = Math.abs(halfSize.y) + world.radius;
  halfSize.z += world.radius;
  return Number.isFinite(center.x + center.y);
}

function shows(view: AnyView): boolean {
  const { polygons, box } = view;
  if (box.width === 0 || box.height === 0) return false;
  let hasPerspective = false;
  if (is3D(view)) {
    project3D(view);
    hasPerspective = view.camera.projection === 'perspective';
  } else project2D(view);
  for (const polygon of polygons) {
    if (world.isBox) {
      if (touchesBox(polygon, shapeInView)) return true;
    } else if (hasPerspective ? touchesSphere(polygon, shapeInView) : touchesCircle(polygon, shapeInView))
      return true;
  }
  return false;
}

function project2D(view: View<unknown>): void {
  const { center, halfAxes, screen } = shapeInView;
  view.worldToScreen(world.center, center);
  shapeInView.radius = world.radius * view.camera.zoom;
  if (!world.isBox) return;
  const { transform } = view;
  halfAxes[0].x = transform.a * world.halfSize.x;
  halfAxes[0].y = transform.b * world.halfSize.x;
  halfAxes[1].x = transform.c * world.halfSize.y;
  halfAxes[1].y = transform.d * world.halfSize.y;
  halfAxes[2].clear();
  halfAxes[0].z = halfAxes[1].z = screen.x = screen.y = 0;
  center.z = screen.z = 1;
}

function project3D(view: View3D<unknown>): void {
  const { camera } = view;
  const { center, halfAxes, screen } = shapeInView;
  // The camera's own position lands where its axis meets the screen.
  view.worldToScreen(camera.position, axis);
  center.difference(world.center, camera.position);
  toCameraSpace(center, camera);
  if (camera.projection === 'perspective') {
    screen.x = -axis.x;
    screen.y = -axis.y;
    screen.z = camera.scale;
    shapeInView.radius = world.radius;
  } else {
    center.x += axis.x;
    center.y += axis.y;
    screen.x = screen.y = 0;
    center.z = screen.z = 1;
    shapeInView.radius = world.radius * camera.scale;
  }
  for (let k = 0; k < 3 && world.isBox; k++) {
    halfAxes[k].x = k === 0 ? world.halfSize.x : 0;
    halfAxes[k].y = k === 1 ? world.halfSize.y : 0;
    halfAxes[k].z = k === 2 ? world.halfSize.z : 0;
    toCameraSpace(halfAxes[k], camera);
  }
}

/** Takes an offset from the world's axes to the camera's; for an orthographic camera, flat onto the screen. */
function toCameraSpace(offset: Vector3, { right, up, forward, projection, scale }: Camera3D): void {
  const { x, y, z } = offset;
  const size = projection === 'perspective' ? 1 : scale;
  offset.x = size * (x * right.x + y * right.y + z * right.z);
  offset.y = -size * (x * up.x + y * up.y + z * up.z);
  offset.z = projection === 'perspective' ? x * forward.x + y * forward.y + z * forward.z : 0;
}
