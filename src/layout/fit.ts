import { Fence, slantOf } from '../camera/fence.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { balanceOf, isSeamless } from './diagram.js';
import type { Group } from './group.js';
import { Walls } from './walls.js';

/** How much nearer than the point that it aims at a member may be, as a part of the camera's distance. */
const DEPTH = { together: 0.45, apart: 0.36, stated: 0.25 };
/** Where a cell is too thin for the usual margins, these parts of its own room do: to stay together, or to merge. */
const ROOM = { together: 0.72, apart: 0.88 };
/** How much more room those who have just split need to merge, so that a jump near the threshold doesn't do both. */
const WARY = 0.3;
/** How much closer than their anchors members are when margins start to ease, and the least part that is left. */
const LENIENT_FROM = 0.85;
const MOST_LENIENT = 0.4;
/** The part of a rectangle that its edges keep clear round a player. */
const RECT_MARGIN = 0.04;
/** Parts of the screen: how far from its centre two players may be to stay together, or to merge. */
const PAIR_REACH = { together: 0.2575, longSide: 0.21, shortSide: 0.2415 };

const walls = new Walls();
const fence = new Fence();
const fractions = { toStay: 0.5, toMerge: 0.5 };
/** What `assess` works with, in pixels for the member in hand. It finds the dolly at which all have room to merge. */
const trial = {
  leniency: 0.5,
  nearness: 0.5,
  radius: 0.5,
  margin: 0.5,
  toStay: 0.5,
  toMerge: 0.5,
  roomyDolly: 0.5,
};

/**
 * How far inside their view `count` players must stand, as a part of its size: to stay together, or to merge.
 * Both are near where the outermost would stand in strips of their own, so that cameras have little way to go.
 * With stated distances, only keeping them in view matters.
 */
export function marginFractions(count: number, stage: Stage): Readonly<typeof fractions> {
  fractions.toStay = RECT_MARGIN + (stage.settings.byDistance ? 0 : 0.42 / count);
  fractions.toMerge = stage.settings.byDistance ? 0.07 : 0.09 + 0.4 / count;
  return fractions;
}

/**
 * Whether a placed group's members all stand well inside its view, if need be by zooming out. Sets its dolly, and
 * their goals, slack and margins.
 */
export function fit(group: Group, stage: Stage): boolean {
  group.setDollyRange(stage);
  let fits = assess(group, stage);
  if (trial.roomyDolly > group.dolly && group.mostDolly > group.dolly) {
    group.dolly = Math.min(group.mostDolly, trial.roomyDolly);
    fits = assess(group, stage);
  }
  if (!stage.settings.isVoronoi || balanceOf(stage) > 0) return fits;
  // A shared camera would break the plain diagram's rule, that a pixel goes to the nearest player.
  if (group.isCells) return false;
  return group.members.count === 2 && isSeamless(stage) ? pairFits(group, stage) : fits;
}

function assess(group: Group, stage: Stage): boolean {
  const { members, isCells, leader } = group;
  marginFractions(isCells ? stage.players.length : Math.max(2, members.count), stage);
  // Walls push a turned view's players toward its edge, but a split would give them no more room.
  const isFenced = stage.isFlat && leader.level.isSet && !isCells && members.count > 1 && slantOf(leader) < 1;
  group.setGoals(stage);
  if (isFenced) group.keepInLevel(fence, stage);
  trial.roomyDolly = 0;
  trial.leniency = 1;
  if (isCells && members.count > 1) setLeniency(group);
  let fits = stage.isFlat || fitsInDepth(group, stage);
  for (let m = 0; m < members.count; m++) {
    const seat = members.items[m];
    sizeUp(seat, group, stage);
    if (members.count > 1) fits = clearsWalls(seat, group, isFenced, stage) && fits;
    const { margin, radius } = trial;
    seat.margin = Math.max(margin, Math.min(radius, seat.slack));
    seat.edgeMargin = Math.max(isCells ? margin / 2 : margin, Math.min(radius, seat.slack));
  }
  return fits;
}

/** Sets what `trial` says of one member, and the slack that they would have alone. */
function sizeUp(seat: Seat, group: Group, stage: Stage): void {
  const { rect, dolly } = group;
  trial.nearness = Math.max(0.1, 1 + ((seat.point.z - group.mean.z) * stage.foreshortening) / dolly);
  // Splitting would not give a larger body any more room.
  trial.radius = Math.min(
    stage.shortSide / 5,
    (seat.radius * group.magnification) / (dolly * trial.nearness),
  );
  if (group.isCells) {
    trial.toStay = Math.min(fractions.toStay * stage.shortSide, ROOM.together * seat.room);
    trial.toMerge = Math.min(fractions.toMerge * stage.shortSide, ROOM.apart * seat.room);
    trial.margin = MOST_LENIENT * trial.toStay;
    seat.slack = seat.room;
  } else {
    trial.margin = RECT_MARGIN * Math.min(rect.width, rect.height);
    seat.slack = Math.min(rect.width, rect.height) / 2;
  }
}

/** Whether a member of a shared view is far enough from each of its walls. Sets their slack. */
function clearsWalls(seat: Seat, group: Group, isFenced: boolean, stage: Stage): boolean {
  const { rect, isCells, wasTogether, centre } = group;
  const { goal } = seat;
  const wariness = isCells ? 1 + WARY * Math.min(1, 3 * seat.wariness) : 1;
  let clears = true;
  walls.load(seat, group, stage);
  seat.slack = stage.shortSide;
  for (let k = 0; k < walls.count; k++) {
    const { x, y, offset } = walls.planes[k];
    const slack = offset - x * goal.x - y * goal.y;
    if (!isCells) {
      trial.toStay = fractions.toStay * (k < 2 ? rect.width : rect.height);
      trial.toMerge = fractions.toMerge * (k < 2 ? rect.width : rect.height);
    }
    let roomy = Math.max(trial.toMerge, 1.2 * trial.radius);
    let least = wasTogether
      ? Math.max(trial.leniency * trial.toStay, trial.radius)
      : Math.max(trial.leniency * wariness * trial.toMerge, 1.2 * trial.radius);
    if (isFenced) {
      // There is nothing to see beyond the level's edge, so a player may go as near the view's edge as that.
      const toWall = distanceToFence(seat, group.leader, k);
      least = Math.min(least, (wasTogether ? 0.5 : 0.999) * toWall - 1e-6);
      roomy = Math.min(roomy, 0.999 * toWall);
    }
    clears &&= slack >= least;
    seat.slack = Math.min(seat.slack, slack);
    if (slack >= roomy) continue;
    const free = offset - x * centre.x - y * centre.y;
    const crowding = (1.001 * (free - slack)) / Math.max(1 + free / 4, 1, free - roomy);
    trial.roomyDolly = Math.max(trial.roomyDolly, group.dolly * (1 + (crowding - 1) * trial.nearness));
  }
  return clears;
}

/** Pixels from a member to the level's edge, toward wall `k` of their view. */
function distanceToFence({ goal }: Seat, leader: Seat, k: number): number {
  let least = Infinity;
  for (let side = 0; side < 4; side++) {
    const { x, y } = fence.normals[side];
    const rate = x * walls.planes[k].x + y * walls.planes[k].y;
    const distance = fence.distances[side] - x * (goal.x - leader.goal.x) - y * (goal.y - leader.goal.y);
    if (rate > 1e-9) least = Math.min(least, distance / rate);
  }
  return least;
}

function fitsInDepth(group: Group, stage: Stage): boolean {
  const extra = stage.settings.byDistance ? DEPTH.stated : 0;
  let deepest = 0;
  for (let k = 0; k < group.members.count; k++) {
    const depth = (group.members.items[k].point.z - group.mean.z) * stage.depthScale;
    deepest = Math.max(deepest, -depth, depth / 2);
  }
  trial.roomyDolly = (1.001 * deepest) / (extra + DEPTH.apart);
  return deepest <= group.dolly * (extra + (group.wasTogether ? DEPTH.together : DEPTH.apart));
}

/**
 * Players who are closer in the world than their anchors are on screen would soon spin their cells. So the closer
 * they are, the less room they need to merge.
 */
function setLeniency({ members, centre }: Group): void {
  let together = 0;
  let apart = 1e-9;
  for (let k = 0; k < members.count; k++) {
    const { goal, anchor } = members.items[k];
    together += (goal.x - centre.x) ** 2 + (goal.y - centre.y) ** 2;
    apart += (anchor.x - centre.x) ** 2 + (anchor.y - centre.y) ** 2;
  }
  trial.leniency = Math.max(MOST_LENIENT, Math.min(1, Math.sqrt(together / apart) / LENIENT_FROM));
}

/** Two equals have one picture up to a quarter of the screen from its centre, so their latch sits round that. */
function pairFits({ leader: { goal }, centre, wasTogether }: Group, { screen, shortSide }: Stage): boolean {
  const across = Math.abs(goal.x - centre.x) / screen.width;
  const down = Math.abs(goal.y - centre.y) / screen.height;
  if (wasTogether) return Math.max(across, down) <= PAIR_REACH.together;
  const distance = Math.sqrt((goal.x - centre.x) ** 2 + (goal.y - centre.y) ** 2);
  return Math.max(across, down) < PAIR_REACH.longSide || distance < PAIR_REACH.shortSide * shortSide;
}
