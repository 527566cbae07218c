import { Vector3 } from '../geometry/vector.js';
import type { InsetSettings } from '../options/settings.js';
import type { Inset } from '../options/types.js';
import type { Inset3D } from '../options/types-3d.js';
import { EasedValue } from '../projection/eased-value.js';
import { Orientation } from '../projection/orientation.js';
import type { ReadOnly } from '../support/read-only.js';
import type { FocusRequest } from './focus.js';
import { Pan } from './pan.js';
import { WorldBounds } from './world-bounds.js';

/** Players, insets, things kept in frame and the spare rectangle, with room over for those who are still shrinking away. */
export const MOST_TARGETS = 56;

/** Something that a camera follows: a player, the subject of an inset, or a thing to keep in frame. */
export class Target {
  /** The game's own object. The spare rectangle has none. */
  subject: object | undefined = undefined;
  inset: { readonly options: Inset | Inset3D; readonly settings: InsetSettings } | undefined = undefined;
  /** False once removed. The target stays until its view has shrunk away. */
  isPresent = true;
  /** Sets the order of players, and of insets. */
  rank = 0;
  weight = 1;
  zoom = 1;

  /** The logarithm of that zoom, as it eases. */
  readonly logZoom = new EasedValue();
  /** The logarithm of how far off its camera stands, for that, its rig and its focus, and the change in this update. */
  logDolly = 0;
  dollyStep = 0;

  /** The last good position that the game gave. */
  readonly reported = new Vector3();
  /** The focus that its camera goes by in place of that, and whether it is on its way to or from one. */
  focus: FocusRequest | undefined = undefined;
  isDirected = false;
  isOutside = false;
  readonly pan = new Pan();
  /** Where its camera looks: at the nearest point to that within the bounds, once it has panned there. */
  readonly world = new Vector3();
  /** In world units: from there to the middle of its dead zone, and how far it shoved that in this update. */
  readonly toDeadZone = new Vector3();
  readonly shove = new Vector3();
  /** In pixels along its camera's axes (right, down and forward): its position and its move. A cut is no move. */
  readonly point = new Vector3();
  readonly step = new Vector3();
  /** The same of `toDeadZone` and `shove`. */
  readonly deadZoneOffset = new Vector3();
  readonly deadZonedStep = new Vector3();
  /** The point that the layout goes by: its dead zone's middle, when the players last looked the same way. */
  readonly deadZoned = new Vector3();
  /** Its camera in the last frame. */
  previousCamera: PreviousCamera | undefined = undefined;
  /** Whether `positionOf` finds it, once that is known. */
  isLikePlayer: boolean | undefined = undefined;
  isTracked = false;
  hasWarned = false;
  hasTeleported = false;
  /** Whether it has teleported, or moved nearly as suddenly. */
  hasLeapt = false;
  /** Whether it has teleported, or has no earlier position at all. */
  isCut = true;
  /** In pixels. */
  radius = 0;
  hasFollow = false;
  readonly smoothing = new Vector3();
  readonly deadZone = new Vector3();
  readonly lookAhead = new Vector3();
  readonly turnSmoothing = new Vector3();
  readonly offset = new Vector3();
  readonly oneWay = new Vector3();
  readonly lock = new Vector3();
  /** Those fields of `follow`, in the order in which they are read. */
  readonly follow = [
    this.smoothing,
    this.deadZone,
    this.lookAhead,
    this.turnSmoothing,
    this.offset,
    this.oneWay,
    this.lock,
  ];
  grounded: boolean | 'auto' | undefined = undefined;
  /** Seconds for which it has neither risen nor fallen. */
  levelFor = 0;
  readonly bounds = new WorldBounds();
  orientation = new Orientation();

  constructor(
    /** Its row in tables. Once it is gone, another target may get the same. */
    readonly index: number,
    readonly isPlayer: boolean,
  ) {}

  shiftOrigin(by: ReadOnly<Vector3>): void {
    this.reported.add(by);
    this.world.add(by);
    this.bounds.isShifted = true;
  }
}

/** A stage's own record for each target, made on first use. */
export class PerTarget<Item> {
  private readonly owners: ReadOnly<Target>[] = [];
  private readonly items: Item[] = [];

  constructor(private readonly create: (target: ReadOnly<Target>) => Item) {}

  of(target: ReadOnly<Target>): Item {
    const { index } = target;
    if (this.owners[index] !== target) {
      this.owners[index] = target;
      this.items[index] = this.create(target);
    }
    return this.items[index];
  }
}

/** What the first stage takes from the last frame, for itself and the layout. */
export interface PreviousFrame {
  /** The same camera for targets who shared one, with the same goal for those of one group. */
  cameraOf(target: ReadOnly<Target>): PreviousCamera | undefined;
}

interface Party {
  readonly members: { readonly length: number };
}

export interface PreviousCamera extends Party {
  readonly goal: Party | undefined;
  readonly pose: { readonly timeLeft: number };
}
