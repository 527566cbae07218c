import {
  type Changes,
  type Frame,
  type Point,
  type Size,
  SplitScreen,
  type SplitScreenOptions,
  type View,
} from '../index.js';
import { type Check, listOf, ofType } from '../support/checks.js';
import { separateOptions } from './options.js';
import { PlayerVisibility } from './player-visibility.js';

/** What the adapters of 2D scene graphs take besides the core's options. */
export interface SceneOptions<Player> {
  /** Called just before each view is drawn, with the engine's camera aimed for it. */
  beforeView?: (view: View<Player>) => void;
  /**
   * Whether to skip what lies outside each view.
   * @default true
   */
  cull?: boolean;
}

/**
 * What a `SceneSplitScreen` needs to know of its engine. `Thing` is the engine's object, and `Own` the adapter's
 * options.
 */
export interface SceneEngine<Thing, Own> {
  /** For the adapter's options, other than `beforeView` and `cull`. */
  readonly checks: Record<Exclude<keyof Own & string, keyof SceneOptions<unknown>>, Check>;
  /** Rejects what is not one of the engine's objects. */
  readonly checkThing: Check;
  readonly isDestroyed: (thing: Thing) => boolean;
  /** Where a player is in the world, however deep it is nested. */
  readonly positionOf: (player: object) => Readonly<Point>;
  /** The screen's size, in screen units. It is read on each update. */
  size(options: Own): Size;
  /** The zoom that the game had with one camera, which is the default. */
  zoom(options: Own): number;
}

function separate<Player, Own extends object>(
  options: object,
  { checks }: SceneEngine<never, Own>,
): { own: Own; core: Partial<SplitScreenOptions<Player>> } {
  const all: Record<string, Check> = { beforeView: ofType('function'), cull: ofType('boolean'), ...checks };
  return separateOptions(options as Record<string, unknown>, all) as { own: Own; core: object };
}

/** A base for the adapter of a 2D scene graph. It checks and keeps the options, and takes its size from the engine. */
export class SceneSplitScreen<
  Player extends object,
  Thing,
  Own extends SceneOptions<Player>,
> extends SplitScreen<Player> {
  /** What `showOnlyTo` has been told. */
  protected readonly visibility: PlayerVisibility<Thing, Player>;
  /** The adapter's options, as they now stand. */
  protected own: Own;
  readonly #engine: SceneEngine<Thing, Own>;
  readonly #listeners = new Set<(view: View<Player>) => void>();

  constructor(options: Partial<SplitScreenOptions<Player>> & Own, engine: SceneEngine<Thing, Own>) {
    const { own, core } = separate<Player, Own>(options, engine);
    if (core.worldHeight === undefined) core.zoom ??= engine.zoom(own);
    super(core, engine.size(own), engine.positionOf);
    this.visibility = new PlayerVisibility(engine.isDestroyed);
    this.own = own;
    this.#engine = engine;
  }

  override configure(options: Changes<SplitScreenOptions<Player> & Own>): void {
    const { own, core } = separate<Player, Own>(options, this.#engine);
    super.configure(core);
    this.own = { ...this.own, ...own };
  }

  override update(deltaSeconds: number): Frame<Player> {
    const { width, height } = this.#engine.size(this.own);
    this.followSize(width, height);
    return super.update(deltaSeconds);
  }

  /** Calls a listener just before each view is drawn, after `beforeView`. Returns a function that removes it. */
  onView(listener: (view: View<Player>) => void): () => void {
    ofType('function')(listener, 'the listener');
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** What is to be called before each view: `beforeView`, and the listeners of `onView`. */
  protected listeners(): ((view: View<Player>) => void)[] {
    return [this.own.beforeView ?? [], ...this.#listeners].flat();
  }

  /** Only views that follow one of these players show the thing, and let it be clicked. `undefined` ends that. */
  showOnlyTo(thing: Thing, players: Player | readonly Player[] | undefined): void {
    this.#engine.checkThing(thing, 'thing');
    const viewers = players === undefined ? undefined : ([players].flat() as Player[]);
    if (viewers) listOf(ofType('object'))(viewers, 'players');
    this.visibility.set(thing, viewers);
  }
}
