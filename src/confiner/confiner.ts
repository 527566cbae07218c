import type { Context } from '../context/context.js';
import { HalfPlane, UNTAGGED } from '../geometry/convex.js';
import type { Point, Rect } from '../geometry/types.js';
import { Box, shortenToStayIn, Vector } from '../geometry/vector.js';
import type { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { TURNED_MARGIN } from '../support/tuning.js';
import type { Target } from '../targets/target.js';

/** Pixels that a wall stays beyond a player who has left the level. */
const OUTSIDE_MARGIN = 1;

/** The tag of the first wall. The others count down from it. */
export const WALL_TAG = UNTAGGED - 1;

/** Those who share a camera, and where it shows them. */
export type Confined = ReadOnly<Refill<{ readonly target: Target; readonly position: Vector }>>;

const inner = new Box();

/** From 0, when a target's camera is square to the world's axes, to 1, when it is a few degrees off. */
export const slantOf = ({ orientation: { axisX } }: ReadOnly<Target>): number =>
  Math.min(1, 20 * Math.abs(axisX.x * axisX.y));

/** Whether a target's view has walls to keep inside. */
export const hasWalls = ({ bounds }: ReadOnly<Target>, { projection }: Context): boolean =>
  bounds.isSet && projection.confines === 'view';

/**
 * A 2D level's four walls, as one camera shows them. Wall `k` faces the way on screen to the world's -x, +x, -y or +y.
 */
export class Confiner {
  /** Each `offset` is the pixels from the first member to that wall. */
  readonly walls = [0, 1, 2, 3].map((k) => Object.assign(new HalfPlane(), { tag: WALL_TAG - k }));
  /** How far the region in hand reaches toward each wall. */
  readonly reaches: Float64Array = new Float64Array(4);
  /** `solve` sets this: how far the picture must shift for the region to be inside the walls. */
  readonly correction = new Vector();
  /** And this: bit 0 if the region is wider than the level, along the world's x, and bit 1 for y. */
  overflow = 0;

  load(
    members: Confined,
    limits: ArrayLike<number>,
    camera: { readonly scale: number },
    context: Context,
  ): void {
    const { world, orientation } = members.items[0].target;
    const scale = camera.scale * context.projection.pixelsPerUnit;
    for (let k = 0; k < 4; k++) {
      const wall = this.walls[k];
      const sign = k & 1 ? 1 : -1;
      const axis = k < 2 ? orientation.axisX : orientation.axisY;
      wall.x = sign * axis.x;
      wall.y = sign * axis.y;
      const at = k < 2 ? world.x : world.y;
      wall.offset = sign * (limits[k] - at) * scale;
      for (let m = 0; m < members.count; m++) {
        const other = members.items[m].target.world;
        const lead = sign * ((k < 2 ? other.x : other.y) - at) * scale;
        wall.offset = Math.max(wall.offset, lead + Math.min(OUTSIDE_MARGIN, lead - wall.offset));
      }
    }
  }

  setRegion(rect: Readonly<Rect>): void {
    for (let k = 0; k < 4; k++) {
      const { x, y } = this.walls[k];
      this.reaches[k] = x * rect.x + y * rect.y + Math.max(0, x * rect.width) + Math.max(0, y * rect.height);
    }
  }

  /** For a first member who is drawn at `position`. A level that is smaller than the region is centred in it. */
  solve(position: Readonly<Point>): void {
    const { correction, walls, reaches } = this;
    correction.clear();
    this.overflow = 0;
    for (let k = 1; k < 4; k += 2) {
      const { x, y } = walls[k];
      const at = x * position.x + y * position.y;
      const least = reaches[k] - walls[k].offset - at;
      const most = walls[k - 1].offset - reaches[k - 1] - at;
      if (least > most + 1e-6) this.overflow |= k === 1 ? 1 : 2;
      const shift = least > most ? (least + most) / 2 : Math.max(least, Math.min(most, 0));
      correction.x += shift * x;
      correction.y += shift * y;
    }
  }

  /** A turned view can't reach a player by a wall without a corner of it passing the wall, and then the player comes first. */
  solveView(members: Confined, { x, y, width, height }: ReadOnly<Box>): void {
    this.solve(members.items[0].position);
    const slant = slantOf(members.items[0].target);
    if (slant < 1e-9) return;
    this.overflow = 3;
    const margin = slant * TURNED_MARGIN * Math.min(width, height);
    inner.x = x + margin;
    inner.y = y + margin;
    inner.width = width - 2 * margin;
    inner.height = height - 2 * margin;
    for (let k = 0; k < members.count; k++)
      shortenToStayIn(this.correction, members.items[k].position, inner);
  }
}

interface DollyRange {
  readonly magnification: number;
  readonly dolly: number;
  maxDolly: number;
}

/** Lowers `camera.maxDolly` to where a view of this size is as large as a target's level, but not under `dolly`. */
export function limitDolly(
  camera: DollyRange,
  { width, height }: Readonly<Rect>,
  target: ReadOnly<Target>,
  context: Context,
): void {
  if (!hasWalls(target, context)) return;
  const { limits } = target.bounds;
  const { axisX, axisY } = target.orientation;
  const across = (limits[1] - limits[0]) / (Math.abs(axisX.x) * width + Math.abs(axisX.y) * height);
  const down = (limits[3] - limits[2]) / (Math.abs(axisY.x) * width + Math.abs(axisY.y) * height);
  const filling = Math.min(across, down) * context.projection.pixelsPerUnit * camera.magnification;
  camera.maxDolly = Math.min(camera.maxDolly, Math.max(camera.dolly, filling));
}
