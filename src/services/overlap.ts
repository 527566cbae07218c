import type { Point3, Polygon } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';

/** Screen units under which an edge's direction is only rounding error. */
const SHORTEST_EDGE = 1e-6;

/**
 * A shape in a camera's space: x runs across the screen, y down it, and z away. A polygon stands for the cone of
 * rays from the origin through its corners, each at `corner + screen`. A flat picture is the slice at z = 1.
 */
export class CameraSpaceShape {
  readonly center = new Vector3();
  radius = 0;
  /** From a box's centre to the middles of three faces. */
  readonly halfAxes = [new Vector3(), new Vector3(), new Vector3()];
  readonly screen = new Vector3();
}

const start = new Vector3();
const end = new Vector3();
const normal = new Vector3();
const side = new Vector3();

const dot = (a: Readonly<Point3>, b: Readonly<Point3>): number => a.x * b.x + a.y * b.y + a.z * b.z;

function cross(a: Point3, b: Point3, out: Point3): void {
  out.x = a.y * b.z - a.z * b.y;
  out.y = a.z * b.x - a.x * b.z;
  out.z = a.x * b.y - a.y * b.x;
}

/** Sets `start` and `end` to the rays at the ends of an edge, and `normal` to point inward from between them. */
function selectFace(polygon: Polygon, k: number, screen: Point3): boolean {
  const from = polygon[k];
  const to = polygon[k + 1 < polygon.length ? k + 1 : 0];
  start.x = from.x + screen.x;
  start.y = from.y + screen.y;
  end.x = to.x + screen.x;
  end.y = to.y + screen.y;
  start.z = end.z = screen.z;
  side.x = to.x - from.x;
  side.y = to.y - from.y;
  side.z = 0;
  cross(start, side, normal);
  return Math.abs(side.x) + Math.abs(side.y) > SHORTEST_EDGE;
}

export function touchesCircle(polygon: Polygon, { center, radius }: CameraSpaceShape): boolean {
  let isInside = true;
  for (let k = 0, from = polygon[polygon.length - 1]; k < polygon.length; from = polygon[k++]) {
    const dx = polygon[k].x - from.x;
    const dy = polygon[k].y - from.y;
    const x = center.x - from.x;
    const y = center.y - from.y;
    const inward = dx * y - dy * x;
    if (inward >= 0) continue;
    const lengthSquared = dx * dx + dy * dy;
    if (lengthSquared < SHORTEST_EDGE * SHORTEST_EDGE) continue;
    if (inward * inward > radius * radius * lengthSquared) return false;
    const along = Math.max(0, Math.min(1, (x * dx + y * dy) / lengthSquared));
    if ((x - along * dx) ** 2 + (y - along * dy) ** 2 <= radius * radius) return true;
    isInside = false;
  }
  return isInside;
}

export function touchesSphere(polygon: Polygon, shapeInView: CameraSpaceShape): boolean {
  const { center, radius } = shapeInView;
  let isInside = true;
  for (let k = 0; k < polygon.length; k++) {
    if (!selectFace(polygon, k, shapeInView.screen)) continue;
    const inward = dot(normal, center);
    if (inward >= 0) continue;
    if (inward * inward > radius * radius * dot(normal, normal)) return false;
    if (rayHitsSphere(start, shapeInView) || rayHitsSphere(end, shapeInView)) return true;
    // The face's plane cuts the sphere, which counts if it does so between the two rays.
    cross(normal, start, side);
    const isPastStart = dot(side, center) >= 0;
    cross(end, normal, side);
    if (isPastStart && dot(side, center) >= 0) return true;
    isInside = false;
  }
  return isInside;
}

function rayHitsSphere(ray: Point3, { center, radius }: CameraSpaceShape): boolean {
  const along = Math.max(0, dot(ray, center));
  return dot(center, center) - (along * along) / dot(ray, ray) <= radius * radius;
}

/** By the separating axis theorem. The polygon's own faces settle nearly every case, so they come first. */
export function touchesBox(polygon: Polygon, shapeInView: CameraSpaceShape): boolean {
  const { center, halfAxes, screen } = shapeInView;
  let isInside = true;
  for (let k = 0; k < polygon.length; k++) {
    if (!selectFace(polygon, k, screen) || dot(normal, center) >= 0) continue;
    if (clearsPlane(shapeInView)) return false;
    isInside = false;
  }
  for (let axis = 0; axis < 3 && !isInside; axis++) {
    cross(halfAxes[axis], halfAxes[(axis + 1) % 3], normal);
    if (planeSeparates(polygon, shapeInView)) return false;
    for (let k = 0; k < polygon.length; k++) {
      selectFace(polygon, k, screen);
      cross(halfAxes[axis], start, normal);
      if (planeSeparates(polygon, shapeInView)) return false;
    }
  }
  return true;
}

/** Whether the box is all on one side of the plane through the origin that has this `normal`. */
function clearsPlane({ center, halfAxes }: CameraSpaceShape): boolean {
  const { x, y, z } = normal;
  let gap = Math.abs(x * center.x + y * center.y + z * center.z);
  for (let k = 0; k < 3; k++) gap -= Math.abs(x * halfAxes[k].x + y * halfAxes[k].y + z * halfAxes[k].z);
  return gap > 0;
}

function planeSeparates(polygon: Polygon, shapeInView: CameraSpaceShape): boolean {
  if (!clearsPlane(shapeInView)) return false;
  const { center, screen } = shapeInView;
  const toward = Math.sign(dot(normal, center));
  const base = dot(normal, screen);
  const tolerance = 1e-9 * Math.sqrt(dot(normal, normal));
  for (const corner of polygon) {
    if (toward * (base + normal.x * corner.x + normal.y * corner.y) > tolerance) return false;
  }
  return true;
}
