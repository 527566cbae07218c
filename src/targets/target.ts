import { Vector3 } from '../geometry/vector.js';
import type { InsetSettings, Settings } from '../options/settings.js';
import type { Inset, Inset3D } from '../options/types.js';
import { EasedValue } from '../projection/eased-value.js';
import { Orientation } from '../projection/projection.js';
import type { ReadOnly } from '../support/read-only.js';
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

  /** That zoom, as it eases: its logarithm, and how far that changed in this update. */
  readonly logZoom = new EasedValue();
  zoomStep = 0;

  /** The last good position that the game gave, and the nearest to it that is within the bounds. */
  readonly reported = new Vector3();
  readonly world = new Vector3();
  /** In world units: from there to the middle of its dead zone, and how far it pushed that in this update. */
  readonly toDeadZone = new Vector3();
  readonly push = new Vector3();
  /** In pixels along the camera's axes (right, down and forward): its position and its move. A cut is no move. */
  readonly point = new Vector3();
  readonly step = new Vector3();
  /** The same of its dead zone's middle. */
  readonly deadZoned = new Vector3();
  readonly deadZonedStep = new Vector3();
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
  readonly follow = {
    smoothing: new Vector3(),
    deadZone: new Vector3(),
    lookAhead: new Vector3(),
    offset: new Vector3(),
  };
  readonly bounds = new WorldBounds();
  readonly orientation = new Orientation();

  constructor(
    /** Its row in tables. Once it is gone, another target may get the same. */
    readonly index: number,
    readonly isPlayer: boolean,
  ) {}
}

/** A stage's own record for each target, made on first use. */
export class PerTarget<Item> {
  private readonly owners = Array.from<ReadOnly<Target> | undefined>({ length: MOST_TARGETS });
  private readonly items = Array.from<Item>({ length: MOST_TARGETS });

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

/** What the early stages need to know of the last frame. */
export interface PreviousFrame {
  /** Something that is the same for targets who had one camera, or `undefined` for one who had none. */
  cameraOf(target: ReadOnly<Target>): object | undefined;
}

export function mayMerge(a: ReadOnly<Target>, b: ReadOnly<Target>, { camera }: Settings): boolean {
  if (a.orientation.isOwn || b.orientation.isOwn || !a.bounds.equals(b.bounds)) return false;
  return !camera.canMerge || camera.canMerge(a.subject as never, b.subject as never);
}
