import * as pc from 'playcanvas';
import type { Overrides } from '../../adapter/index.js';
import type { Frame3D, Point, View3D } from '../../index.js';
import { sizeOf } from './cameras.js';

/** In CSS pixels: where a point that no view shows is said to be. */
const offScreen = -1e5;

/**
 * Sends a camera's `screenToWorld` and `worldToScreen` through the view that draws the point, among the views that the
 * camera `serves`, until `overrides` are restored.
 */
export function routePicks<Player>(
  split: { readonly app: pc.AppBase; readonly frame: Frame3D<Player> },
  camera: pc.CameraComponent,
  serves: (view: View3D<Player>) => boolean,
  overrides: Overrides,
): void {
  const toScreen = (
    x: number,
    y: number,
    width = sizeOf(split.app).width,
    height = sizeOf(split.app).height,
  ): Point => ({
    x: (x * split.frame.width) / width,
    y: (y * split.frame.height) / height,
  });

  overrides.wrap(camera, 'screenToWorld', (_original, x, y, distance, out = new pc.Vec3(), ...size) => {
    const { frame } = split;
    const point = toScreen(x, y, ...size);
    const under = frame.viewAt(point);
    const view = under && serves(under) ? under : frame.views.find(serves);
    // Element input casts a ray from the near plane of every camera, and must hit nothing through another's view.
    // A drag goes on through the camera that it began with, and starts its rays elsewhere.
    if (!view || (under && view !== under && distance === camera.nearClip)) return out.set(NaN, NaN, NaN);
    const { origin, direction } = view.screenToRay(point);
    return out
      .copy(direction as pc.Vec3)
      .mulScalar(distance)
      .add(origin as pc.Vec3);
  });

  overrides.wrap(camera, 'worldToScreen', (_original, world, out = new pc.Vec3(), ...size) => {
    const { frame } = split;
    const depthIn = ({ camera: { position, forward } }: View3D<Player>): number =>
      new pc.Vec3().sub2(world, position as pc.Vec3).dot(forward as pc.Vec3);
    const served = frame.views.filter(serves);
    const [view] = served
      .filter((each) => served.length === 1 || frame.viewAt(each.worldToScreen(world)) === each)
      .sort((a, b) => depthIn(a) - depthIn(b));
    if (!view) return out.set(offScreen, offScreen, -1);
    const { x, y } = view.worldToScreen(world);
    const scale = toScreen(1, 1, ...size);
    return out.set(x / scale.x, y / scale.y, depthIn(view));
  });
}
