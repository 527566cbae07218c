import { type AppBase, type CameraComponent, type Entity, version } from 'playcanvas';
import {
  isAtLeast,
  listen,
  ofType,
  Overrides,
  reject,
  requireEngine,
  separateOptions,
  shape,
  withOwnCameras,
} from '../../adapter/index.js';
import { type Changes, type Frame3D, SplitScreen3D, type View3D } from '../../index.js';
import { isEnabled, setDrawing, sizeOf } from './cameras.js';
import {
  checks,
  type GameCamera,
  type PlayCanvasOptions,
  type PlayCanvasSplitScreenOptions,
  type ViewListener,
} from './options.js';
import { Painter } from './painter.js';
import { Picking } from './picking.js';
import { Planner } from './planner.js';
import { componentOf, poseOf, positionOf } from './poses.js';

const splitCameras = new WeakSet<CameraComponent>();

/** Checks options, and separates the adapter's from the core's. */
function translate<Player extends object>(app: AppBase, options: PlayCanvasSplitScreenOptions<Player>) {
  const parts = separateOptions(options, checks);
  return { own: parts.own, core: withOwnCameras(parts, (camera) => poseOf(camera, () => sizeOf(app))) };
}

/** A 3D split screen that stands in for one camera of a PlayCanvas app. The app's own loop updates and draws it. */
export class PlayCanvasSplitScreen<Player extends object = Entity> extends SplitScreen3D<Player> {
  readonly app: AppBase;
  /** The game's camera, whose settings every view copies. */
  readonly camera: CameraComponent;
  readonly #planner: Planner<Player>;
  readonly #painter: Painter<Player>;
  readonly #picking: Picking<Player>;
  /** Until `dispose`. */
  readonly #overrides = new Overrides();
  /** The game's cameras that views stand in for, and what gives each one back. */
  readonly #replaced = new Map<CameraComponent, Overrides>();
  #options: PlayCanvasOptions<Player>;
  #isRendering = false;

  constructor(app: AppBase, camera: GameCamera, options: PlayCanvasSplitScreenOptions<Player> = {}) {
    requireEngine({
      adapter: 'couchcam/playcanvas',
      needs: 'PlayCanvas 2.22 or a later 2.x',
      found: version,
      isServed: isAtLeast(version, 2, 22) && !isAtLeast(version, 3),
    });
    if (!app?.graphicsDevice) reject('app', 'an app that is set up, and not destroyed', app);
    const main = componentOf(camera, 'camera');
    if (splitCameras.has(main))
      throw new Error('couchcam: the camera has a split screen; dispose of that first');
    const { own, core } = translate(app, options);
    super(core, sizeOf(app), positionOf);
    this.app = app;
    this.camera = main;
    this.#options = own;
    const overrides = this.#overrides;
    splitCameras.add(main);
    overrides.onRestore(() => {
      splitCameras.delete(main);
      this.#replace([]);
    });
    const picking = (this.#picking = new Picking(app, this, overrides));
    this.#planner = new Planner(
      app,
      main,
      // The camera is ours, so nothing is ever restored.
      (each, id) => picking.routeScreenToWorld(each, (view) => view.id === id, new Overrides()),
      overrides,
    );
    this.#painter = new Painter(app, overrides);
    this.#replace([main]);

    // An app may update many times for each frame that it draws.
    let seconds = 0;
    listen(overrides, app, 'update', (step: number) => (seconds += step));
    // The first moment after all of the game's scripts, animations and physics.
    listen(overrides, app, 'prerender', () => {
      const step = seconds;
      seconds = 0;
      this.#begin(step);
    });
    listen(overrides, app, 'postrender', () => this.#end());
    // A change of scene destroys every entity.
    for (const owner of [app, main.entity, this.#planner.root])
      listen(overrides, owner, 'destroy', () => {
        this.#end();
        this.dispose();
      });
  }

  override configure(options: Changes<PlayCanvasSplitScreenOptions<Player>>): void {
    const { own, core } = translate(this.app, options);
    super.configure(core);
    this.#options = { ...this.#options, ...own };
  }

  override update(deltaSeconds: number): Frame3D<Player> {
    const { width, height } = sizeOf(this.app);
    this.followSize(width, height);
    return super.update(deltaSeconds);
  }

  /**
   * Calls a listener for each view, after `beforeView`. Like that, it is called before the view is culled and again
   * before it is drawn, unless `changesScene` is `false`: then only the second time. Returns a function that removes it.
   */
  onView(listener: ViewListener<Player>, options: { changesScene?: boolean } = {}): () => void {
    ofType('function')(listener, 'the listener');
    shape({ changesScene: ofType('boolean') })(options, 'options');
    const { listeners } = this.#painter;
    listeners.set(listener, options.changesScene ?? true);
    return () => void listeners.delete(listener);
  }

  /** The camera that draws a view, for a `Picker`. Its picture spans the whole canvas as the view's does. */
  cameraFor(view: View3D<Player>): CameraComponent {
    return this.#planner.aim(this.frame, view, this.#options).camera.component;
  }

  /** Gives the screen back to the game's camera, and frees all that it made. Destroying that camera does this too. */
  dispose(): void {
    // A frame that is half drawn still needs it all.
    if (this.#isRendering)
      queueMicrotask(() => {
        this.#end();
        this.dispose();
      });
    else this.#overrides.restore();
  }

  #begin(seconds: number): void {
    this.#end();
    const options = this.#options;
    const frame = this.update(seconds);
    this.#picking.refresh();
    const own = this.players.flatMap((player) => options.cameraOf?.(player) ?? []);
    this.#replace([this.camera, ...own.map((each) => componentOf(each, "cameraOf's result"))]);
    const { width, height } = this.app.graphicsDevice;
    const isSeen = isEnabled(this.camera) && frame.width * frame.height * width * height > 0;
    const plan = this.#planner.plan(isSeen ? frame : undefined, options, this.#painter.canMask);
    this.#painter.begin(plan, options.beforeView);
    this.#isRendering = true;
  }

  #end(): void {
    this.#isRendering = false;
    this.#painter.end();
  }

  /** Keeps just these of the game's cameras from drawing, and sends their picks through the views. */
  #replace(cameras: CameraComponent[]): void {
    const { app } = this;
    const replaced = this.#replaced;
    for (const [camera, overrides] of replaced) {
      if (cameras.includes(camera)) continue;
      replaced.delete(camera);
      overrides.restore();
      setDrawing(app, camera, isEnabled(camera));
    }
    for (const camera of cameras) {
      // The game puts it back in its layers whenever it sets them, or enables it.
      setDrawing(app, camera, false);
      if (replaced.has(camera)) continue;
      const overrides = new Overrides();
      const serves = (view: View3D<Player>): boolean =>
        camera === this.camera || camera === this.#planner.sourceOf(view, this.#options);
      this.#picking.routeScreenToWorld(camera, serves, overrides);
      this.#picking.routeWorldToScreen(camera, serves, overrides);
      replaced.set(camera, overrides);
    }
  }
}
