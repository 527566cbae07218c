import type { Context } from '../context/context.js';
import { HalfPlane, UNTAGGED, type Convex } from '../geometry/convex.js';
import type { Rect } from '../geometry/types.js';
import { Box, shortenToStayIn, Vector, type Vector3 } from '../geometry/vector.js';
import type { ReadOnly } from '../support/read-only.js';
import { NEAR_WALL, TURNED_MARGIN } from '../support/tuning.js';
import type { Target } from '../targets/target.js';

/** The tag of the first wall. The others count down from it. */
const WALL_TAG = UNTAGGED - 1;

type Placed = ReadOnly<{ target: Target; position: Vector }>;

const inner = new Box();

/** From 0, when a target's camera is square to the world's axes, to 1, when it is a few degrees off. */
export const slantOf = ({ orientation: { axisX } }: ReadOnly<Target>): number =>
  Math.min(1, 20 * Math.abs(axisX.x * axisX.y));

/** Whether a target's view has walls to keep inside. */
export const hasWalls = ({ projection }: Context, { bounds }: ReadOnly<Target>): boolean =>
  bounds.isSet && projection.depthScale === 0;

/**
 * A 2D level's four walls, as one camera shows them. Wall `k` faces the way on screen to the world's -x, +x, -y or +y.
 */
class Confiner {
  /** The level's side of each, on screen. */
  readonly walls = [0, 1, 2, 3].map((k) => Object.assign(new HalfPlane(), { tag: WALL_TAG - k }));
  /** How far the region in hand reaches toward each wall. */
  readonly reaches: Float64Array = new Float64Array(4);
  /** `solve` sets this: how far the picture must shift for the region to be inside the walls. */
  readonly correction = new Vector();
  /** And this: bit 0 if the region is wider than the level, along the world's x, and bit 1 for y. */
  overflow = 0;

  /** Finds the walls from where a camera shows one of its players. */
  load(context: Context, { target, position }: Placed, camera: { readonly scale: number }): void {
    const { world, orientation, bounds } = target;
    const scale = camera.scale * context.projection.pixelsPerUnit;
    for (let k = 0; k < 4; k++) {
      const wall = this.walls[k];
      const sign = k & 1 ? 1 : -1;
      const axis = k < 2 ? orientation.axisX : orientation.axisY;
      wall.x = sign * axis.x;
      wall.y = sign * axis.y;
      wall.offset =
        wall.x * position.x +
        wall.y * position.y +
        sign * (bounds.limits[k] - (k < 2 ? world.x : world.y)) * scale;
    }
  }

  /** Takes the union of some players' cells as the region. */
  setCells(members: ReadOnly<{ placement: { site: { cell: Convex } } }[]>): void {
    for (let k = 0; k < 4; k++) {
      const { x, y } = this.walls[k];
      let reach = -Infinity;
      for (const member of members) {
        const { corners, count } = member.placement.site.cell;
        for (let at = 0; at < 3 * count; at += 3)
          reach = Math.max(reach, x * corners[at] + y * corners[at + 1]);
      }
      this.reaches[k] = reach;
    }
  }

  setRegion(rect: Readonly<Rect>): void {
    for (let k = 0; k < 4; k++) {
      const { x, y } = this.walls[k];
      this.reaches[k] = x * rect.x + y * rect.y + Math.max(0, x * rect.width) + Math.max(0, y * rect.height);
    }
  }

  /** A level that is smaller than the region is centred in it. */
  solve(): void {
    const { correction, walls, reaches } = this;
    correction.clear();
    this.overflow = 0;
    for (let k = 1; k < 4; k += 2) {
      const { x, y } = walls[k];
      const least = reaches[k] - walls[k].offset;
      const most = walls[k - 1].offset - reaches[k - 1];
      if (least > most + 1e-6) this.overflow |= k === 1 ? 1 : 2;
      const shift = least > most ? (least + most) / 2 : Math.max(least, Math.min(most, 0));
      correction.x += shift * x;
      correction.y += shift * y;
    }
  }

  /** A turned view can't reach a player by a wall without a corner of it passing the wall, and then the player comes first. */
  solveView(members: ReadOnly<Placed[]>, { x, y, width, height }: ReadOnly<Box>): void {
    this.solve();
    const slant = slantOf(members[0].target);
    if (slant < 1e-9) return;
    this.overflow = 3;
    const margin = slant * TURNED_MARGIN * Math.min(width, height);
    inner.x = x + margin;
    inner.y = y + margin;
    inner.width = width - 2 * margin;
    inner.height = height - 2 * margin;
    for (const member of members) shortenToStayIn(this.correction, member.position, inner);
  }
}

/** It keeps nothing from one `load` to the next, so one serves every stage. */
export const confiner = new Confiner();

/**
 * Where the layout takes a player to be. Near a wall their camera hardly moves toward it, so that counts for little.
 * Then dividers meet the wall squarely, and don't cut off the part of a cell that the wall pushes its player into.
 */
export function pullFromWalls(context: Context, target: ReadOnly<Target>, out: Vector3): void {
  if (!hasWalls(context, target) || target.orientation.isSteered) return out.copy(target.deadZoned);
  const { screen, projection } = context;
  const { limits } = target.bounds;
  out.copy(target.world);
  out.add(target.toDeadZone);
  for (let k = 0; k < 4; k += 2) {
    const reach = (NEAR_WALL.reach * (k === 0 ? screen.width : screen.height)) / projection.pixelsPerUnit;
    const inset = Math.min(reach, (limits[k + 1] - limits[k]) / 2);
    const at = k === 0 ? out.x : out.y;
    const pull =
      (1 - NEAR_WALL.part) * (Math.max(limits[k] + inset, Math.min(limits[k + 1] - inset, at)) - at);
    if (k === 0) out.x = pull;
    else out.y = pull;
  }
  projection.project(target.orientation, out);
  out.add(target.deadZoned);
}

interface DollyRange {
  readonly magnification: number;
  readonly dolly: number;
  maxDolly: number;
}

/** Lowers `camera.maxDolly` to where a view of this size is as large as a target's level, but not under `dolly`. */
export function limitDolly(
  context: Context,
  camera: DollyRange,
  { width, height }: Readonly<Rect>,
  target: ReadOnly<Target>,
): void {
  if (!hasWalls(context, target)) return;
  const { limits } = target.bounds;
  const { axisX, axisY } = target.orientation;
  const across = (limits[1] - limits[0]) / (Math.abs(axisX.x) * width + Math.abs(axisX.y) * height);
  const down = (limits[3] - limits[2]) / (Math.abs(axisY.x) * width + Math.abs(axisY.y) * height);
  const filling = Math.min(across, down) * context.projection.pixelsPerUnit * camera.magnification;
  camera.maxDolly = Math.min(camera.maxDolly, Math.max(camera.dolly, filling));
}
