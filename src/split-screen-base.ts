import type { SplitScreenEvent, SplitScreenEventName } from './events.js';
import type { Inspection } from './inspection.js';
import type { Frame, ScreenView } from './views/types.js';
import type { Size } from './geometry/types.js';
import { Vector3 } from './geometry/vector.js';
import { commonFocusChecks, shakeCheck } from './options/camera-settings.js';
import type { Focus, FocusOptions, Shake } from './options/camera-types.js';
import { copyOf, statesSize, withChanges, withSize, type Changes } from './options/changes.js';
import { between, finite, isObject, notNegative, reject, shape, type Check } from './support/checks.js';
import { Settings, type AnyOptions } from './options/settings.js';
import type { CommonOptions, Inset } from './options/types.js';
import type { Inset3D } from './options/types-3d.js';
import { Pipeline, type Parts } from './pipeline.js';
import type { Projection } from './projection/projection.js';
import type { FocusRequest } from './targets/focus.js';
import { readPoint, type Find } from './targets/locator.js';
import { Target } from './targets/target.js';
import type { BaseView } from './views/base-view.js';

interface BaseOptions<Player> extends CommonOptions<Player> {
  insets?: readonly (Inset | Inset3D)[];
  positionOf?: (player: Player) => unknown;
  keepInFrame?: readonly object[];
}

/** What sets 2D and 3D apart. */
export interface Dimension<Options> extends Parts {
  /** `configure` returns whether it changed what can't be eased, so that the layout jumps. */
  readonly projection: Projection & { configure(options: Options): boolean };
  readonly checkOptions: Check;
  /** The options of `focus` that only this dimension has. */
  readonly focusChecks?: Record<string, Check>;
  /** An adapter's way to find its engine's objects, for all that the game gives no `positionOf` for. */
  readonly find: ((subject: object) => unknown) | undefined;
}

/** The calls that 2D and 3D split screens share. */
export class SplitScreenBase<
  Player,
  Options extends BaseOptions<Player>,
  View extends ScreenView<Player>,
  Position extends object,
  Directions extends FocusOptions<Player>,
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
    this.#pipeline = new Pipeline(dimension, settings);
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
    this.#pipeline.roster.add(player as object);
  }

  /** Their view shrinks away. They are not read again. */
  removePlayer(player: Player): void {
    this.#pipeline.roster.remove(player);
  }

  /** Gives a player more or less of the screen than the usual 1. At 0 they have no view. */
  setWeight(player: Player, weight: number): void {
    notNegative(weight, 'weight');
    this.#pipeline.roster.setWeight(player, weight);
  }

  /** In rectangular layouts, multiplies the zoom of a player's view. In 3D, the camera comes that much closer. */
  setZoom(player: Player, zoom: number): void {
    between(0.01, 100)(zoom, 'zoom');
    this.#pipeline.roster.setZoom(player, zoom);
  }

  /** Shakes one player's view, those near a point, or all. Players who share a view shake as one. */
  shake(shake: Shake<Player, Position> = {}): void {
    shakeCheck(shake, 'shake');
    const { player, at, radius, strength = 12, duration = 0.4 } = shake;
    const point = at && this.#readPoint(at, 'shake.at');
    const target = player ? this.#pipeline.roster.targetOf(player, 'shake.player') : undefined;
    this.#pipeline.shake.add({ target, at: point, radius, strength, duration });
  }

  /**
   * Takes views to a place, and returns the means to bring them back. A place is a point, anything that could be a
   * player, or an area in the form that `bounds` has. Where calls overlap, each view goes by the latest that is for it.
   */
  focus(place: object, options: Directions = {} as Directions): Focus {
    const { projection, focusChecks } = this.#dimension;
    const { roster, context } = this.#pipeline;
    shape({ ...commonFocusChecks, ...focusChecks })(options, 'focus');
    const { players, transition = 2 * context.settings.transition } = options;
    for (const player of players ?? []) roster.targetOf(player, 'each of focus.players');
    const player = this.players.includes(place as Player) ? place : undefined;
    const view = players && this.frame.viewOf(players[0]);
    const area = isObject(place) && !player && projection.readArea(place, view?.box ?? this);
    const target = new Target(0, false);
    if (area) target.reported.copy(this.#readPoint(area, 'place'));
    else this.#checkSubject((target.subject = place), 'place', this.#options, !player);
    if (player) target.isLikePlayer = true;
    const logZoom = Math.log(options.zoom ?? Math.min(1, (area && area.zoom) || 1));
    const rig = 'rig' in options && options.rig ? { ...options.rig } : undefined;
    let settle!: (hasArrived: boolean) => void;
    const arrived = new Promise<boolean>((resolve) => (settle = resolve));
    const request: FocusRequest = {
      place: target,
      player,
      players: players && [...players],
      logZoom,
      rig,
      duration: transition,
      settle,
    };
    roster.focuses.push(request);
    const release = (): void => {
      roster.focuses = roster.focuses.filter((other) => other !== request);
      settle(false);
    };
    return { arrived, release };
  }

  /** Says that the game has added `by` to every position since the last update. Nothing moves on screen. */
  shiftOrigin(by: Position): void {
    this.#pipeline.shiftOrigin(this.#readPoint(by, 'by'));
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

  #check(options: Options, changed: Changes<Options> = options): Settings {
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
      this.#checkSubject(
        inset.follow,
        `insets[${index}].follow`,
        inset.positionOf ? inset : options,
        !inset.positionOf,
      );
    for (const [index, thing] of keepInFrame.entries())
      this.#checkSubject(thing, `keepInFrame[${index}]`, options, true);
    for (const name of ['main', 'spotlight'] as const) {
      const player = options[name];
      if (name in changed && player && !players.includes(player))
        reject(name, 'one of the players', player, RangeError);
    }
    return new Settings(options as AnyOptions, this.#dimension.find);
  }

  /** A thing that is not a player needs `positionOf` only if it has no position without. */
  #checkSubject(
    subject: unknown,
    name: string,
    { positionOf }: { positionOf?: Find },
    isThing = false,
  ): void {
    const { find, projection } = this.#dimension;
    if (!isObject(subject)) reject(name, 'an object', subject);
    if ((isThing || !positionOf) && readPoint(subject, find, projection)) return;
    const wanted = `an object with the numbers ${projection.hasDepth ? 'x, y and z' : 'x and y'}, or with a position that has them`;
    if (!positionOf) reject(name, `${wanted} (for any other, give positionOf)`, subject);
    if (!readPoint(subject, positionOf, projection))
      reject(`positionOf(${name})`, wanted, positionOf(subject as never));
  }

  #readPoint(given: object, name: string): Vector3 {
    const { projection, find } = this.#dimension;
    this.#checkSubject(given, name, {});
    const point = new Vector3();
    readPoint(given, find, projection, point);
    for (const axis of ['x', 'y', 'z'] as const) finite(point[axis], `${name}.${axis}`);
    return point;
  }

  #apply(settings: Settings, players: readonly Player[] = []): void {
    const { roster } = this.#pipeline;
    const { insets = [], inset = {}, keepInFrame = [] } = this.#options;
    this.#pipeline.configure(settings);
    roster.markChange(this.#dimension.projection.configure(this.#options));
    roster.setPlayers(players as readonly object[]);
    roster.setThings(keepInFrame);
    roster.setInsets(insets, inset, settings);
  }
}
