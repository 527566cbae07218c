import {
  type Changes,
  type Frame,
  type Point,
  SplitScreen,
  type SplitScreenOptions,
  type View,
} from '../../index.js';
import { type Check, listOf, ofType } from '../../support/checks.js';
import { Audiences } from './audiences.js';
import { checkLineColors } from './css-color.js';
import { separateOptions } from './separate-options.js';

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

export const sceneChecks: Record<keyof SceneOptions<unknown>, Check> = {
  beforeView: ofType('function'),
  cull: ofType('boolean'),
};

type CoreOptions<Player> = Partial<SplitScreenOptions<Player>>;

/** What sets one engine apart. */
export interface SceneEngine<Thing, Own> {
  readonly checks: Record<keyof Own & string, Check>;
  readonly checkThing: Check;
  readonly isDestroyed: (thing: Thing) => boolean;
  /** Where a thing is in the world, however deep it is nested. */
  readonly positionOf: (player: object) => Readonly<Point>;
  /** In screen units. */
  size(options: Own): { readonly width: number; readonly height: number };
  /** The zoom that the game had with one camera. */
  zoom(options: Own): number;
}

function translate<Player, Own extends object>(
  options: CoreOptions<Player> & Own,
  { checks }: SceneEngine<never, Own>,
): { own: Own; core: CoreOptions<Player> } {
  const parts = separateOptions(options, checks);
  const core = parts.core as CoreOptions<Player>;
  checkLineColors(core);
  return { own: parts.own as Own, core };
}

/** A split screen on a 2D scene graph, which takes its size from the engine. */
export class SceneSplitScreen<
  Player extends object,
  Thing,
  Own extends SceneOptions<Player>,
> extends SplitScreen<Player> {
  /** @internal */
  protected readonly audiences: Audiences<Thing, Player>;
  /** @internal */
  protected own: Own;
  readonly #engine: SceneEngine<Thing, Own>;

  /** @internal */
  constructor(options: CoreOptions<Player> & Own, engine: SceneEngine<Thing, Own>) {
    const { own, core } = translate(options, engine);
    if (core.worldHeight === undefined) core.zoom ??= engine.zoom(own);
    super(core, engine.size(own), engine.positionOf);
    this.audiences = new Audiences(engine.isDestroyed);
    this.own = own;
    this.#engine = engine;
  }

  override configure(options: Changes<SplitScreenOptions<Player> & Own>): void {
    const { own, core } = translate(options as CoreOptions<Player> & Own, this.#engine);
    super.configure(core);
    this.own = { ...this.own, ...own };
  }

  override update(deltaSeconds: number): Frame<Player> {
    const { width, height } = this.#engine.size(this.own);
    this.followSize(width, height);
    return super.update(deltaSeconds);
  }

  /** Only views that follow one of these players show the thing, and let it be clicked. `undefined` ends that. */
  showOnlyTo(thing: Thing, players: Player | readonly Player[] | undefined): void {
    this.#engine.checkThing(thing, 'thing');
    const viewers = players === undefined ? undefined : ([players].flat() as Player[]);
    if (viewers) listOf(ofType('object'))(viewers, 'players');
    this.audiences.set(thing, viewers);
  }
}
