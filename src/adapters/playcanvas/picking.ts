import { type AppBase, type CameraComponent, Vec3 } from 'playcanvas';
import { DragTracker, type Overrides } from '../../adapter/index.js';
import type { Frame3D, Point, View3D } from '../../index.js';
import { sizeOf } from './cameras.js';

interface Split<Player> {
  readonly frame: Frame3D<Player>;
}

/** Whether a camera answers for a view. */
type Serves<Player> = (view: View3D<Player>) => boolean;

/** In CSS pixels. Mouse events round the place that pointer events give. */
const pointerTolerance = 2;
/** In CSS pixels: where a point that no view shows is said to be. */
const offScreen = -1e5;

/** Sends cameras' conversions between the screen and the world through the view that draws the point. */
export class Picking<Player> {
  readonly #app: AppBase;
  readonly #split: Split<Player>;
  readonly #drag: DragTracker<Player>;
  #pointer: Point = { x: 0, y: 0 };

  /** It follows the pointer until `overrides` are restored. */
  constructor(app: AppBase, split: Split<Player>, overrides: Overrides) {
    this.#app = app;
    this.#split = split;
    this.#drag = new DragTracker(split);
    const { canvas } = app.graphicsDevice;
    const track = (event: PointerEvent): void => {
      if (event.type === 'pointerdown' && event.target !== canvas) return;
      const { left, top } = canvas.getBoundingClientRect();
      this.#pointer = { x: event.clientX - left, y: event.clientY - top };
      this.#drag.track(event, this.#toScreen(this.#pointer));
    };
    const listening = new AbortController();
    overrides.onRestore(() => listening.abort());
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      globalThis.addEventListener(type, track, { capture: true, signal: listening.signal });
  }

  /** Call it after each update, as views come and go. */
  refresh(): void {
    this.#drag.refresh();
  }

  /** The engine's element input tries every camera, so one that doesn't serve a point's view gives NaN, which hits nothing. */
  routeScreenToWorld(camera: CameraComponent, serves: Serves<Player>, overrides: Overrides): void {
    overrides.wrap(camera, 'screenToWorld', (_original, x, y, distance, out = new Vec3(), width, height) => {
      const { frame } = this.#split;
      const point = this.#toScreen({ x, y }, width, height);
      const isPointer = Math.hypot(x - this.#pointer.x, y - this.#pointer.y) < pointerTolerance;
      const under = (isPointer && this.#drag.view) || frame.viewAt(point);
      const view = under ? serves(under) && under : frame.views.find(serves);
      if (!view) return out.set(NaN, NaN, NaN);
      const { origin, direction } = view.screenToRay(point);
      return out
        .set(direction.x, direction.y, direction.z)
        .mulScalar(distance)
        .add(origin as Vec3);
    });
  }

  /** Of the views that show a point, it takes the one with the nearest player. */
  routeWorldToScreen(camera: CameraComponent, serves: Serves<Player>, overrides: Overrides): void {
    overrides.wrap(camera, 'worldToScreen', (_original, world, out = new Vec3(), width, height) => {
      const { frame } = this.#split;
      const distanceTo = ({ players }: View3D<Player>): number =>
        Math.min(Number.MAX_VALUE, ...players.map((each) => world.distance(frame.positionOf(each) as Vec3)));
      const shows = (view: View3D<Player>): boolean =>
        frame.views.length === 1 || frame.viewAt(view.worldToScreen(world)) === view;
      const [view] = frame.views
        .filter((each) => serves(each) && shows(each))
        .sort((a, b) => distanceTo(a) - distanceTo(b));
      if (!view) return out.set(offScreen, offScreen, -1);
      const { x, y } = view.worldToScreen(world);
      const { position, forward } = view.camera;
      const size = sizeOf(this.#app);
      const depth = out.sub2(world, position as Vec3).dot(forward as Vec3);
      return out.set(
        (x * (width ?? size.width)) / frame.width,
        (y * (height ?? size.height)) / frame.height,
        depth,
      );
    });
  }

  #toScreen({ x, y }: Point, width?: number, height?: number): Point {
    const { frame } = this.#split;
    const size = sizeOf(this.#app);
    return { x: (x * frame.width) / (width ?? size.width), y: (y * frame.height) / (height ?? size.height) };
  }
}
