import { HalfPlane, UNTAGGED, type Convex } from '../geometry/convex.js';
import type { Point, Rect } from '../geometry/types.js';
import { Box, shortenToStayIn, Vector } from '../geometry/vector.js';
import type { Group } from '../layout/group.js';
import type { Shot } from '../motion/shot.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import type { Refill } from '../support/lists.js';

/** Pixels that the fence stays beyond a player who has left the level. */
const BERTH = 1;
/** The part of a turned view that it keeps clear round a player, before it keeps to the level. */
const SLANT_MARGIN = 0.1;
/** Pixels by which a wall stands back: for rounding, and where it is not to count. */
const ROUNDING = 1e-6;
const OPEN = 1e9;

/** The tag of the first wall. The others count down from it. */
export const FENCE_TAG = UNTAGGED - 1;

const inner = new Box();

/** From 0, when a seat's camera is square to the world's axes, to 1, when it is a few degrees off. */
export const slantOf = ({ axisX }: Seat): number => Math.min(1, 20 * Math.abs(axisX.x * axisX.y));

/**
 * A 2D level's four walls, as one camera shows them. Wall `k` faces along `normals[k]`, which is the way on screen
 * to the world's -x, +x, -y or +y.
 */
export class Fence {
  /** `raise` sets these: the level's side of each wall. */
  readonly walls = [0, 1, 2, 3].map((k) => Object.assign(new HalfPlane(), { tag: FENCE_TAG - k }));
  readonly normals = [new Vector(), new Vector(), new Vector(), new Vector()];
  /** Pixels from the first member to each wall. */
  readonly distances = new Float64Array(4);
  /** How far the region in hand reaches along each normal. */
  private readonly reaches = new Float64Array(4);
  /** `solve` sets this: how far the picture must shift for the region to be inside the walls. */
  readonly nudge = new Vector();
  /** And this: bit 0 if the region is wider than the level, along the world's x, and bit 1 for y. */
  overflow = 0;

  /** With `isEased`, it takes the walls where they are on their way from one room to the next. */
  load(members: Refill<Seat>, camera: { readonly scale: number }, isEased: boolean, stage: Stage): void {
    const { level, axisX, axisY, world } = members.items[0];
    const scale = camera.scale * stage.pixelsPerUnit;
    for (let k = 0; k < 4; k++) {
      const sign = k & 1 ? 1 : -1;
      this.normals[k].x = sign * (k < 2 ? axisX.x : axisY.x);
      this.normals[k].y = sign * (k < 2 ? axisX.y : axisY.y);
      const at = k < 2 ? world.x : world.y;
      let distance = sign * (level.limits[k] + (isEased ? level.ease.offsets[k + 1] : 0) - at) * scale;
      for (let m = 0; m < members.count; m++) {
        const other = members.items[m].world;
        const lead = sign * ((k < 2 ? other.x : other.y) - at) * scale;
        // The berth opens only as they step out, so that one who stands on the wall sees nothing beyond it.
        distance = Math.max(distance, lead + Math.min(BERTH, lead - distance));
      }
      this.distances[k] = distance;
    }
  }

  setRegion(rect: Readonly<Rect>): void {
    for (let k = 0; k < 4; k++) {
      const { x, y } = this.normals[k];
      this.reaches[k] = x * rect.x + y * rect.y + Math.max(0, x * rect.width) + Math.max(0, y * rect.height);
    }
  }

  /** Narrows the region from the whole screen to some players' cells. */
  private narrowToCells({ items, count }: Refill<Seat>): void {
    for (let k = 0; k < 4; k++) {
      let setback = items[0].setbacks[k];
      for (let m = 1; m < count; m++) setback = Math.min(setback, items[m].setbacks[k]);
      this.reaches[k] -= setback;
    }
  }

  /** For a first member who stands at `stand`. A level that is smaller than the region is centred in it. */
  solve(stand: Readonly<Point>): void {
    const { nudge, normals, reaches, distances } = this;
    nudge.clear();
    this.overflow = 0;
    for (let k = 1; k < 4; k += 2) {
      const { x, y } = normals[k];
      const at = x * stand.x + y * stand.y;
      const least = reaches[k] - distances[k] - at;
      const most = distances[k - 1] - reaches[k - 1] - at;
      if (least > most + 1e-6) this.overflow |= k === 1 ? 1 : 2;
      const shift = least > most ? (least + most) / 2 : Math.max(least, Math.min(most, 0));
      nudge.x += shift * x;
      nudge.y += shift * y;
    }
  }

  /**
   * Solves for some of a group's members, who are at `place`, in their own cells or in all its rectangle. A turned
   * view can't reach a player by a wall without a corner of it passing the wall, and then the player comes first.
   */
  solveView(group: Group, members: Refill<Seat>, inCells: boolean, place: 'goal' | 'stand'): void {
    const { nudge } = this;
    const { x, y, width, height } = group.rect;
    this.setRegion(group.rect);
    if (inCells) this.narrowToCells(members);
    this.solve(place === 'goal' ? members.items[0].goal : members.items[0].stand);
    const slant = slantOf(members.items[0]);
    if (slant < 1e-9) return;
    this.overflow = 3;
    const margin = slant * SLANT_MARGIN * Math.min(width, height);
    inner.x = x + margin;
    inner.y = y + margin;
    inner.width = width - 2 * margin;
    inner.height = height - 2 * margin;
    for (let k = 0; k < members.count; k++) {
      const at = place === 'goal' ? members.items[k].goal : members.items[k].stand;
      shortenToStayIn(nudge, at, inner);
    }
  }

  /** Sets the walls round what a shot shows of the level, and returns whether it has one. */
  raise(shot: Shot, stage: Stage): boolean {
    const { stand, level } = shot.leader;
    if (!level.isSet || !stage.isFlat) return false;
    this.load(shot.members, shot, true, stage);
    for (let k = 0; k < 4; k++) {
      const wall = this.walls[k];
      wall.x = this.normals[k].x;
      wall.y = this.normals[k].y;
      // A view that is larger than the level shows its outside anyway, and a sliding wall has a room on both sides.
      const isOpen = shot.overflow & (k < 2 ? 1 : 2) || level.ease.offsets[k + 1] !== 0;
      wall.offset = wall.x * stand.x + wall.y * stand.y + this.distances[k] + (isOpen ? OPEN : ROUNDING);
    }
    return true;
  }

  /** Cuts a shape down to what a shot shows of the level. */
  enclose(shape: Convex, shot: Shot, stage: Stage): void {
    if (shape.count > 0 && this.raise(shot, stage)) for (let k = 0; k < 4; k++) shape.clip(this.walls[k]);
  }
}

/** Lowers `camera.mostDolly` to where a view of this size is as large as a seat's level, but not under `dolly`. */
export function limitDolly(
  camera: DollyRange,
  { width, height }: Readonly<Rect>,
  seat: Seat,
  stage: Stage,
): void {
  const { level, axisX, axisY } = seat;
  if (!stage.isFlat || !level.isSet) return;
  const across =
    (level.limits[1] - level.limits[0]) / (Math.abs(axisX.x) * width + Math.abs(axisX.y) * height);
  const down = (level.limits[3] - level.limits[2]) / (Math.abs(axisY.x) * width + Math.abs(axisY.y) * height);
  const filling = Math.min(across, down) * stage.pixelsPerUnit * camera.magnification;
  camera.mostDolly = Math.min(camera.mostDolly, Math.max(camera.dolly, filling));
}

interface DollyRange {
  readonly magnification: number;
  readonly dolly: number;
  mostDolly: number;
}
