// A named import that an old engine lacks would stop a build before the version could be refused.
import * as pc from 'playcanvas';
import {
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
import { createPainter, type Painter } from './painter.js';
import { routePicks } from './picking.js';
import { createPlanner, ownCameraOf, type Planner } from './planner.js';
import { componentOf, poseOf, positionOf } from './poses.js';

const splitCameras = new WeakSet<pc.CameraComponent>();

/** Checks options, and separates the adapter's from the core's. */
function translate<Player extends object>(app: pc.AppBase, options: PlayCanvasSplitScreenOptions<Player>) {
  const parts = separateOptions(options, checks);
  return { own: parts.own, core: withOwnCameras(parts, (camera) => camera && poseOf(app, camera)) };
}

/** A 3D split screen that stands in for one camera of a PlayCanvas app. The app's own loop updates and draws it. */
export class PlayCanvasSplitScreen<Player extends object = pc.Entity> extends SplitScreen3D<Player> {
  readonly app: pc.AppBase;
  /** The game's camera, whose settings every view copies. */
  readonly camera: pc.CameraComponent;
  readonly #planner: Planner<Player>;
  readonly #painter: Painter<Player>;
  /** Each listener, and whether it may change the scene. */
  readonly #listeners = new Map<ViewListener<Player>, boolean>();
  /** Until `dispose`. */
  readonly #overrides = new Overrides();
  /** The game's cameras that views stand in for, and what gives each one back. */
  readonly #replaced = new Map<pc.CameraComponent, Overrides>();
  #options: PlayCanvasOptions<Player>;
  #isRendering = false;

  constructor(app: pc.AppBase, camera: GameCamera, options: PlayCanvasSplitScreenOptions<Player> = {}) {
    const [major, minor] = pc.version.split('.').map(Number);
    requireEngine({
      adapter: 'couchcam/playcanvas',
      needs: 'PlayCanvas 2.22 or a later 2.x',
      found: pc.version,
      isServed: major === 2 && minor >= 22,
    });
    if (!app?.graphicsDevice) reject('app', 'a running app', app);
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
    const root = new pc.Entity('couchcam', app);
    const layer = new pc.Layer({ name: 'couchcam', opaqueSortMode: pc.SORTMODE_MANUAL });
    app.root.addChild(root);
    overrides.onRestore(() => root.destroy());
    this.#planner = createPlanner({ app, root, layer }, overrides, main, (each, id, lifetime) =>
      routePicks(this, each, (view) => view.id === id, lifetime),
    );
    this.#painter = createPainter(app, overrides);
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
    for (const owner of [app, main.entity, root]) listen(overrides, owner, 'destroy', () => this.#destroy());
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
    const listeners = this.#listeners;
    listeners.set(listener, options.changesScene ?? true);
    return () => void listeners.delete(listener);
  }

  /** The camera that draws a view, for a `Picker`. Its picture spans the whole canvas as the view's does. */
  cameraFor(view: View3D<Player>): pc.CameraComponent {
    return this.#planner.rendererOf(this.frame, view, this.#options).camera;
  }

  /** Gives the screen back to the game's camera, and frees all that it made. Destroying that camera does this too. */
  dispose(): void {
    // A frame that is half drawn still needs it all.
    if (this.#isRendering) queueMicrotask(() => this.#destroy());
    else this.#destroy();
  }

  #destroy(): void {
    this.#end();
    this.#overrides.restore();
  }

  #begin(seconds: number): void {
    this.#end();
    const options = this.#options;
    const frame = this.update(seconds);
    const own = this.players.flatMap((player) => options.cameraOf?.(player) ?? []);
    this.#replace([this.camera, ...own.map((each) => componentOf(each))]);
    const painter = this.#painter;
    const plan = this.#planner.plan(frame, options, painter.canMask);
    painter.begin(plan, [[options.beforeView, true], ...this.#listeners]);
    this.#isRendering = true;
  }

  #end(): void {
    this.#isRendering = false;
    this.#painter.end();
  }

  /** Keeps just these of the game's cameras from drawing, and sends their picks through the views. */
  #replace(cameras: pc.CameraComponent[]): void {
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
      routePicks(
        this,
        camera,
        (view) => camera === this.camera || camera === ownCameraOf(view, this.#options),
        overrides,
      );
      replaced.set(camera, overrides);
    }
  }
}
