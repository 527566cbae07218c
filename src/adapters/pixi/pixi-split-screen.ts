import {
  type Application,
  Container,
  type FederatedMouseEvent,
  Matrix,
  type Ticker,
  UPDATE_PRIORITY,
} from 'pixi.js';
import {
  type Check,
  DragTracker,
  FrameClock,
  Overrides,
  reject,
  type SceneOptions,
  SceneSplitScreen,
} from '../../adapter/index.js';
import type { Frame, Point, SplitScreenOptions, View } from '../../index.js';
import { refreshTransforms, runOnRenderOnce } from './internals.js';
import { createPainter, type Painter } from './painter.js';
import { checkApplication } from './requirements.js';
import { transformOf } from './tree.js';
import { aim, widenHitArea, positionIn } from './world.js';

export type PixiSplitScreenOptions<Player> = Partial<SplitScreenOptions<Player>> & SceneOptions<Player>;

const checkContainer: Check = (value, name) => {
  if (!(value instanceof Container) || value.destroyed)
    reject(name, 'a Container that is not destroyed', value);
};

const running = new WeakMap<Application, { dispose(): void }>();

/**
 * Splits the screen of a PixiJS application, from its ticker. It moves `world` as a camera would. What the stage
 * holds under the world is drawn in each view, and what it holds over the world is drawn once, over them all.
 */
export class PixiSplitScreen<Player extends object = Container> extends SceneSplitScreen<
  Player,
  Container,
  SceneOptions<Player>
> {
  readonly app: Application;
  readonly world: Container;
  readonly #clock = new FrameClock();
  readonly #paint: Painter<Player>;
  /** Until `dispose`. */
  readonly #overrides = new Overrides();
  /** Until the end of a frame or an event. */
  readonly #frameOverrides = new Overrides();
  readonly #drag = new DragTracker<Player, View<Player>>(this);
  /** Where the pointer last was, in screen units. */
  readonly #pointer: Point = { x: NaN, y: NaN };

  /** It takes the place of any split screen that the application has. */
  constructor(app: Application, world: Container, options: PixiSplitScreenOptions<Player> = {}) {
    checkApplication(app);
    checkContainer(world, 'world');
    super(options, {
      checks: {},
      checkThing: checkContainer,
      isDestroyed: (thing) => thing.destroyed,
      positionOf: (player) => positionIn(world, player),
      size: () => app.screen,
      zoom() {
        const { a, b } = transformOf(world, new Matrix());
        return Math.hypot(a, b) || 1;
      },
    });
    running.get(app)?.dispose();
    running.set(app, this);
    this.app = app;
    this.world = world;
    this.#paint = createPainter(app, world, this.visibility, this.#overrides);
    this.#attachWorld();
    this.#attachRendering();
    this.#attachEvents();
  }

  /** Updates and draws. The application's ticker and `app.render()` call this. */
  render(deltaSeconds?: number): Frame<Player> {
    return this.#withOnRender(() => {
      const frame = this.update(this.#clock.tick(deltaSeconds));
      this.#drag.refresh();
      this.draw(frame);
      return frame;
    });
  }

  /** Draws a frame, and leaves the world aimed for the view under the pointer. */
  draw(frame: Frame<Player>): void {
    this.#withOnRender(() => {
      if (running.get(this.app) === this)
        this.#paint(
          frame,
          this.listeners(),
          this.own.cull ?? true,
          this.#drag.view ?? frame.viewAt(this.#pointer),
        );
      else this.app.renderer.render(this.app.stage);
    });
  }

  /** Restores the application and the world. Destroying the world does this too. */
  dispose(): void {
    if (running.get(this.app) !== this) return;
    running.delete(this.app);
    this.#overrides.restore();
  }

  #withOnRender<Result>(work: () => Result): Result {
    const { stage, renderer } = this.app;
    return this.#frameOverrides.during(() => {
      stage.enableRenderGroup();
      runOnRenderOnce(stage.renderGroup, renderer, this.#frameOverrides);
      return work();
    });
  }

  #attachWorld(): void {
    const { world } = this;
    const { position, scale, skew, rotation } = world;
    const before = { position: position.clone(), scale: scale.clone(), skew: skew.clone(), rotation };
    const dispose = (): void => this.dispose();
    world.on('destroyed', dispose);
    this.#overrides.onRestore(() => {
      if (world.destroyed) return;
      world.off('destroyed', dispose);
      Object.assign(world, before);
    });
  }

  #attachRendering(): void {
    // The ticker knows `render` by its identity, so it is never bound.
    const app: { render: () => void; ticker: Ticker } = this.app;
    const replace = (render: () => void): void => {
      const { ticker } = app;
      const count = ticker?.count;
      ticker?.remove(app.render, app);
      // A game that took `render` off the ticker calls it by itself.
      if (ticker?.count < count) ticker.add(render, app, UPDATE_PRIORITY.LOW);
      app.render = render;
    };
    const { render } = app;
    replace((ticker?: Ticker) => void this.render(ticker?.deltaMS && ticker.deltaMS / 1000));
    this.#overrides.onRestore(() => replace(render));
  }

  #attachEvents(): void {
    const boundary = this.app.renderer.events?.rootBoundary;
    if (!boundary) return;
    this.#overrides.wrap(boundary, 'mapEvent', (mapEvent, event) => {
      const { global, nativeEvent } = event as FederatedMouseEvent;
      const { screen } = this.app;
      this.#pointer.x = (global.x * this.width) / screen.width;
      this.#pointer.y = (global.y * this.height) / screen.height;
      const view = this.#drag.track(nativeEvent, this.#pointer);
      this.#frameOverrides.during(() => {
        if (view) {
          aim(this.world, this.frame, view, screen);
          refreshTransforms(this.world);
          widenHitArea(this.world, this.#frameOverrides);
          for (const thing of this.visibility.hiddenFrom(view))
            this.#frameOverrides.set(thing, 'eventMode', 'none');
        }
        mapEvent(event);
      });
    });
  }
}
