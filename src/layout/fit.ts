import { Fence } from '../camera/fence.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { balanceOf, isSeamless } from './diagram.js';
import type { Group } from './group.js';
import { Walls } from './walls.js';

/** How much nearer than the point that it aims at a member may be, as a part of the camera's distance. */
const DEPTH = { together: 0.45, apart: 0.36, stated: 0.25 };
/** Where a cell is too thin for the usual margins, these parts of its own room do: to stay together, or to merge. */
const ROOM = { together: 0.6, apart: 0.8 };
/** How much more room those who have just split need to merge, so that a jump near the threshold doesn't do both. */
const WARY = 0.3;
/** The least part of the margins that a group is held to, however close its members are. */
const MOST_LENIENT = 0.4;
/** The part of a rectangle that its edges keep clear round a player. */
const RECT_MARGIN = 0.04;
/** Parts of the screen: how far from its centre two players may be to stay together, or to merge. */
const PAIR_REACH = { together: 0.2575, longSide: 0.21, shortSide: 0.2415 };

const walls = new Walls();
const fence = new Fence();
/** What `assess` works with, and finds: the dolly at which the group would have room to merge. */
const trial = { leniency: 0.5, roomyDolly: 0.5 };

/**
 * How far inside their view `count` players must stand, as a part of its size: to stay together, or to merge.
 * Both are near where the outermost would stand in strips of their own, so that cameras have little way to go.
 * With stated distances, only keeping them in view matters.
 */
export function marginFraction(count: number, isTogether: boolean, stage: Stage): number {
  if (stage.settings.byDistance) return isTogether ? RECT_MARGIN : 0.07;
  return isTogether ? RECT_MARGIN + 0.42 / count : 0.09 + 0.4 / count;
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
  if (stage.settings.layout !== 'voronoi' || balanceOf(stage) > 0) return fits;
  // A shared camera would break the plain diagram's rule, that a pixel goes to the nearest player.
  if (group.isCells) return false;
  return group.members.count === 2 && isSeamless(stage) ? pairFits(group, stage) : fits;
}

function assess(group: Group, stage: Stage): boolean {
  const { members, rect, isCells, wasTogether, centre } = group;
  const count = isCells ? stage.players.length : Math.max(2, members.count);
  const toStay = marginFraction(count, true, stage);
  const toMerge = marginFraction(count, false, stage);
  const isFenced = stage.isFlat && group.leader.level.isSet && !isCells && members.count > 1;
  group.setGoals(stage);
  if (isFenced) group.keepInLevel(fence, stage);
  trial.roomyDolly = 0;
  trial.leniency = 1;
  if (isCells && members.count > 1) setLeniency(group);
  let fits = stage.isFlat || fitsInDepth(group, stage);
  for (let m = 0; m < members.count; m++) {
    const seat = members.items[m];
    const { goal, room } = seat;
    const nearness = 1 + ((seat.point.z - group.mean.z) * stage.foreshortening) / group.dolly;
    // Splitting would not give a larger body any more room.
    const radius = Math.min(stage.shortSide / 5, (seat.radius * group.scale) / Math.max(0.1, nearness));
    const cellStay = Math.min(toStay * stage.shortSide, ROOM.together * room);
    const cellMerge = Math.min(toMerge * stage.shortSide, ROOM.apart * room);
    const wariness = 1 + WARY * Math.min(1, 3 * seat.wariness);
    seat.slack = members.count > 1 ? stage.shortSide : isCells ? room : Math.min(rect.width, rect.height) / 2;
    if (members.count > 1) walls.load(seat, group, stage);
    for (let k = 0; k < walls.count && members.count > 1; k++) {
      const { x, y, offset } = walls.planes[k];
      const slack = offset - x * goal.x - y * goal.y;
      const size = k < 2 ? rect.width : rect.height;
      let roomy = Math.max(isCells ? cellMerge : toMerge * size, 1.2 * radius);
      let least = wasTogether ? (isCells ? cellStay : toStay * size) : isCells ? wariness * cellMerge : roomy;
      least = Math.max(trial.leniency * least, wasTogether ? radius : 1.2 * radius);
      if (isFenced) {
        // There is nothing to see beyond the level's edge, so a player may go as near the view's edge as that.
        const toWall = distanceToFence(seat, group.leader, k);
        least = Math.min(least, (wasTogether ? 0.5 : 0.999) * toWall - 1e-6);
        roomy = Math.min(roomy, 0.999 * toWall);
      }
      fits &&= slack >= least;
      seat.slack = Math.min(seat.slack, slack);
      const free = offset - x * centre.x - y * centre.y;
      const crowding = slack < roomy ? (1.001 * (free - slack)) / Math.max(1 + free / 4, 1, free - roomy) : 0;
      trial.roomyDolly = Math.max(trial.roomyDolly, group.dolly * (1 + (crowding - 1) * nearness));
    }
    const margin = isCells ? MOST_LENIENT * cellStay : RECT_MARGIN * Math.min(rect.width, rect.height);
    seat.margin = Math.max(margin, Math.min(radius, seat.slack));
    seat.edgeMargin = Math.max(isCells ? margin / 2 : margin, Math.min(radius, seat.slack));
  }
  return fits;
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
  trial.leniency = Math.max(MOST_LENIENT, Math.min(1, Math.sqrt(together / apart)));
}

/** Two equals have one picture up to a quarter of the screen from its centre, so their latch sits round that. */
function pairFits({ leader: { goal }, centre, wasTogether }: Group, { screen, shortSide }: Stage): boolean {
  const across = Math.abs(goal.x - centre.x) / screen.width;
  const down = Math.abs(goal.y - centre.y) / screen.height;
  if (wasTogether) return Math.max(across, down) <= PAIR_REACH.together;
  const distance = Math.sqrt((goal.x - centre.x) ** 2 + (goal.y - centre.y) ** 2);
  return Math.max(across, down) < PAIR_REACH.longSide || distance < PAIR_REACH.shortSide * shortSide;
}
