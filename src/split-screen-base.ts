import type { Behaviour } from './behaviours/behaviour.js';
import type { SplitScreenEvent, SplitScreenEventName } from './events.js';
import type { Inspection } from './inspection.js';
import type { Frame, ScreenView } from './views/types.js';
import type { Point3, Size } from './geometry/types.js';
import { shakeCheck } from './options/camera-settings.js';
import type { Shake } from './options/camera-types.js';
import { copyOf, statesSize, withChanges, withSize, type Changes } from './options/changes.js';
import { between, finite, isObject, notNegative, reject, type Check } from './support/checks.js';
import { Settings, type AnyOptions } from './options/settings.js';
import type { CommonOptions, Inset, Inset3D } from './options/types.js';
import { Pipeline } from './pipeline.js';
import type { Projection } from './projection/projection.js';
import type { BaseView } from './views/base-view.js';

interface BaseOptions<Player> extends CommonOptions<Player> {
  insets?: readonly (Inset | Inset3D)[];
  positionOf?: (player: Player) => unknown;
  keepInFrame?: readonly object[];
}

/** What sets 2D and 3D apart. */
export interface Dimension<Options> {
  readonly projection: Projection & { configure(options: Options): void };
  readonly behaviour: Behaviour;
  readonly checkOptions: Check;
  readonly checkPosition: Check;
  readonly copyPosition: (subject: object) => Point3;
  /** An adapter's way to find its engine's objects, for all that the game gives no `positionOf` for. */
  readonly find: ((subject: object) => unknown) | undefined;
}

/** The calls that 2D and 3D split screens share. */
export class SplitScreenBase<
  Player,
  Options extends BaseOptions<Player>,
  View extends ScreenView<Player>,
  Position extends object,
> {
  readonly #dimension: Dimension<Options>;
  readonly #pipeline: Pipeline;
  #options: Options;
  /** Whether an engine supplies the size, and whether the game has stated one, to stretch over that, instead. */
  readonly #hasEngine: boolean;
  #isSizeStated: boolean;

  /** @internal */
  constructor(given: Partial<Options>, engineSize: Size | undefined, dimension: Dimension<Options>) {
    const options = (engineSize ? withSize(given, engineSize) : given) as Options;
    this.#dimension = dimension;
    const settings = this.#check(options);
    this.#hasEngine = engineSize !== undefined;
    this.#isSizeStated = statesSize(given);
    this.#options = copyOf(options);
    this.#pipeline = new Pipeline(dimension.projection, dimension.behaviour, settings);
    this.#apply(settings, options.players);
  }

  /** Those who have joined, in order. */
  get players(): Player[] {
    return this.#pipeline.roster.players.map(({ subject }) => subject as Player);
  }

  get width(): number {
    return this.#options.width;
  }

  get height(): number {
    return this.#options.height;
  }

  /** The frame of the last update. Before the first, it has no views. */
  get frame(): Frame<Player, View> {
    return this.#pipeline.frame as Frame<unknown, BaseView> as unknown as Frame<Player, View>;
  }

  /** Reads the players, and returns the frame to draw. The first call returns a settled layout. */
  update(deltaSeconds: number): Frame<Player, View> {
    if (!(Number.isFinite(deltaSeconds) && deltaSeconds >= 0)) notNegative(deltaSeconds, 'deltaSeconds');
    this.#pipeline.context.seconds = deltaSeconds;
    this.#pipeline.update(this.#options);
    return this.frame;
  }

  /** Their view grows from nothing. One who was here before gets their slot and weight back. */
  addPlayer(player: Player): void {
    this.#checkSubject(player, 'player', this.#options);
    this.#pipeline.roster.add(player);
  }

  /** Their view shrinks away. They are not read again. */
  removePlayer(player: Player): void {
    this.#pipeline.roster.remove(player);
  }

  /** Gives a player more or less of the screen than the usual 1. At 0 they have no view. */
  setWeight(player: Player, weight: number): void {
    notNegative(weight, 'weight');
    this.#pipeline.roster.setTrait(player, 'weight', weight);
  }

  /** In rectangular layouts, multiplies the zoom of a player's view. In 3D, the camera comes that much closer. */
  setZoom(player: Player, zoom: number): void {
    between(0.01, 100)(zoom, 'zoom');
    this.#pipeline.roster.setTrait(player, 'zoom', zoom);
  }

  /** Shakes one player's view, those near a point, or all. Players who share a view shake as one. */
  shake(shake: Shake<Player, Position> = {}): void {
    shakeCheck(this.#dimension.checkPosition)(shake, 'shake');
    const { player, at, radius, strength = 12, duration = 0.4 } = shake;
    const point = at && this.#dimension.copyPosition(at);
    for (const [axis, value] of Object.entries(point ?? {})) finite(value, `shake.at.${axis}`);
    const target = player ? this.#pipeline.roster.targetOf(player, 'shake.player') : undefined;
    this.#pipeline.shake.add({ target, at: point, radius, strength, duration });
  }

  /**
   * Says that the next move of a player, or of a thing that is followed or kept in frame, is a jump, however short.
   * Their camera cuts, and other views glide.
   */
  teleport(player: object): void {
    this.#pipeline.roster.teleport(player);
  }

  /** Takes effect at once, and keeps all state. 0 is allowed, as for a minimised window. */
  resize(width: number, height: number): void {
    notNegative(width, 'width');
    notNegative(height, 'height');
    this.#options.width = width;
    this.#options.height = height;
    this.#isSizeStated = true;
  }

  /** For adapters: takes the engine's size, unless the game has stated one. */
  protected followSize(width: number, height: number): void {
    if (this.#isSizeStated || (width === this.width && height === this.height)) return;
    this.resize(width, height);
    this.#isSizeStated = false;
  }

  /** Changes options while running, and the screen flows into its new shape. If it throws, nothing has changed. */
  configure(changes: Changes<Options>): void {
    if (!isObject(changes) || Array.isArray(changes)) reject('options', 'an object', changes);
    const changed = withChanges({ ...this.#options, players: this.players }, changes as object);
    const options = this.#hasEngine ? withSize(changed, this) : changed;
    const settings = this.#check(options, changes);
    if ('width' in changes || 'height' in changes) this.#isSizeStated = statesSize(changes);
    this.#options = copyOf(options);
    this.#apply(settings, options.players);
  }

  /** Calls a listener at the end of each update in which groups merge, or split. Returns a function that stops it. */
  on(name: SplitScreenEventName, listener: (event: SplitScreenEvent<Player>) => void): () => void {
    return this.#pipeline.events.on(name, listener);
  }

  /** The workings of the last update, for a debug overlay. It allocates. */
  inspect(): Inspection<Player> {
    return this.#pipeline.inspect();
  }

  #check(options: Options, changed: object = options): Settings {
    this.#dimension.checkOptions(options, 'options');
    const { players = [], insets = [], keepInFrame = [] } = options;
    if ('players' in changed || 'positionOf' in changed) {
      for (const [index, player] of players.entries()) {
        this.#checkSubject(player, `players[${index}]`, options);
        if (players.indexOf(player) < index)
          reject(`players[${index}]`, 'listed only once', player, RangeError);
      }
    }
    for (const [index, inset] of insets.entries())
      this.#checkSubject(inset.follow, `insets[${index}].follow`, inset);
    for (const [index, thing] of keepInFrame.entries())
      this.#checkSubject(thing, `keepInFrame[${index}]`, {});
    for (const name of ['main', 'spotlight'] as const) {
      const player = options[name];
      if (name in changed && player && !players.includes(player))
        reject(name, 'one of the players', player, RangeError);
    }
    return new Settings(options as AnyOptions, this.#dimension.find);
  }

  #checkSubject(
    subject: unknown,
    name: string,
    { positionOf }: { positionOf?: (subject: never) => unknown },
  ): void {
    if (!isObject(subject)) reject(name, 'an object', subject);
    const find = positionOf ?? this.#dimension.find;
    this.#dimension.checkPosition(
      find ? find(subject as never) : subject,
      positionOf ? `positionOf(${name})` : name,
    );
  }

  #apply(settings: Settings, players: readonly Player[] = []): void {
    const { roster } = this.#pipeline;
    const { insets = [], inset = {}, keepInFrame = [] } = this.#options;
    this.#pipeline.configure(settings);
    this.#dimension.projection.configure(this.#options);
    roster.setPlayers(players as readonly object[]);
    roster.setThings(keepInFrame);
    roster.setInsets(insets, inset, settings);
  }
}
