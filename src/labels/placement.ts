import { reject } from '../adapter/index.js';
import type { AnyView, Point, Point3 } from '../index.js';
import type { ByView, Label } from './types.js';

/** A label in one view. */
export interface Placement {
  readonly view: AnyView;
  /** Where its position is on the screen. */
  readonly point: Point;
  /** How far in front of the camera it is. */
  readonly depth: number;
  /** The CSS transform from the element to the screen. */
  readonly transform: string;
}

/** The screen point `(x / w, y / w)`, or a step from it. */
type Homogeneous = [x: number, y: number, w: number];

const dot = (a: Point3, b: Point3): number => a.x * b.x + a.y * b.y + a.z * b.z;

/** The label in a view, unless no part within `reach` CSS pixels of its anchor can show there. */
export function placeIn(view: AnyView, label: Label, reach: number): Placement | undefined {
  const read = <Value>(value: ByView<Value, AnyView>): Value =>
    typeof value === 'function' ? (value as (view: AnyView) => Value)(view) : value;
  if (label.visible === false) return undefined;
  const camera = 'screenToRay' in view ? view.camera : undefined;
  const position = read(label.position) as Point3;
  if (typeof (camera ? position?.z : position?.y) !== 'number')
    reject("a label's position", camera ? 'a point with x, y and z' : 'a point', position);

  const point = view.worldToScreen(position);
  const depthOf = (place: Point3): number =>
    camera ? dot(place, camera.forward) - dot(camera.position, camera.forward) : 0;
  const depth = depthOf(position);
  const hasPerspective = camera?.projection === 'perspective';
  if (hasPerspective && depth <= 0) return undefined;

  const scale = read(label.scale ?? 1);
  const project = ({ x, y, z }: Point3): Homogeneous => {
    const end = { x: position.x + x * scale, y: position.y + y * scale, z: position.z + z * scale };
    const w = hasPerspective ? depthOf(end) / depth : 1;
    const onScreen = view.worldToScreen(end);
    return [onScreen.x * w - point.x, onScreen.y * w - point.y, w - 1];
  };
  const axes = read(label.axes);
  const [a, b, p] = axes ? project(axes.right as Point3) : [scale, 0, 0];
  const [c, d, q] = axes ? project(axes.down as Point3) : [0, scale, 0];

  // The least w within reach, at which the label is magnified most.
  const nearest = Math.max(1 - reach * Math.hypot(p, q), 1e-6);
  const radius =
    (reach * Math.hypot(a - p * point.x, b - p * point.y, c - q * point.x, d - q * point.y)) / nearest;
  const { x, y, width, height } = view.box;
  const gap = Math.max(x - point.x, point.x - x - width, y - point.y, point.y - y - height);
  // A position of NaN is in no view. `visible` comes last, since it may be as slow as a raycast.
  if (!(gap < radius && read(label.visible ?? true))) return undefined;

  const { anchor = { x: 0.5, y: 0.5 } } = label;
  // A 3D transform gets a layer on the GPU, and its clip then needs a mask as large as the screen.
  const matrix =
    nearest < 1 - 1e-6
      ? `matrix3d(${[a, b, 0, p, c, d, 0, q, 0, 0, 1, 0, point.x, point.y, 0, 1].join()})`
      : `matrix(${[a, b, c, d, point.x, point.y].join()})`;
  return {
    view,
    point,
    depth,
    transform: `${matrix}translate(${-100 * anchor.x}%,${-100 * anchor.y}%)`,
  };
}
