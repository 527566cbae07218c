import { HalfPlane } from '../geometry/convex.js';
import type { Stage } from '../stage.js';
import { balanceOf, Diagram, isSeamless } from './diagram.js';
import { fitsInDepth, fitsInRect, marginFraction } from './fit.js';
import type { Group } from './group.js';
import type { Layout } from './grouping.js';

/** Where a cell is too thin for the usual margins, these parts of its own room do: to stay together, or to merge. */
const ROOM = { together: 0.6, apart: 0.8 };
/** A view drifts toward its place by this part of a calm step, and by more when it is a part of the screen behind. */
const DRIFT = { least: 0.45, behind: 0.15 };

/** The least part of the margins that a group is held to, however close its members are. */
const MOST_LENIENT = 0.4;
/** Parts of the screen: how far from its centre two players may be to stay together, or to merge. */
const PAIR_REACH = { together: 0.2575, longSide: 0.21, shortSide: 0.2415 };

const line = new HalfPlane();

/** The layout whose dividers point the way between players. A group's view is the union of its members' cells. */
export class VoronoiLayout implements Layout {
  private readonly diagram = new Diagram();
  /** A party with one camera needs no diagram, so it is traced only on demand. */
  private isTraced = false;
  private wasTraced = false;

  place(stage: Stage): void {
    const { groups, screen } = stage;
    if (groups.length > 1) this.trace(stage);
    for (const group of groups) {
      const { centre, members, weight } = group;
      centre.x = groups.length > 1 ? 0 : screen.width / 2;
      centre.y = groups.length > 1 ? 0 : screen.height / 2;
      for (let k = 0; k < members.count && groups.length > 1; k++) {
        const { anchor, site } = members.items[k];
        centre.x += (anchor.x * site.share) / weight;
        centre.y += (anchor.y * site.share) / weight;
      }
    }
  }

  fits(group: Group, stage: Stage): boolean {
    const { players, screen, lines } = stage;
    if (stage.groups.length === 1) {
      const fits = fitsInRect(group, screen, stage);
      return balanceOf(stage) === 0 && players.length === 2 && isSeamless(stage)
        ? pairFits(group, stage)
        : fits;
    }
    const ease = leniency(group);
    const keep = marginFraction(players.length, true, stage) * stage.shortSide;
    const enter = marginFraction(players.length, false, stage) * stage.shortSide;
    // A shared camera would break the plain diagram's rule, that a pixel goes to the nearest player.
    let fits = stage.settings.balance > 0 && fitsInDepth(group, stage);
    for (let k = 0; k < group.members.count; k++) {
      const seat = group.members.items[k];
      const { x, y } = seat.goal;
      const room = Math.max(0, this.diagram.rooms[seat.index]);
      let slack = group.members.count > 1 ? Math.min(x, y, screen.width - x, screen.height - y) : room;
      for (let j = 0; j < players.length && group.members.count > 1 && fits; j++) {
        if (players[j].group === group) continue;
        lines.read(seat, players[j], line);
        slack = Math.min(slack, line.offset - line.x * x - line.y * y);
      }
      seat.slack = slack;
      const toStay = Math.min(keep, ROOM.together * room);
      seat.margin = MOST_LENIENT * toStay;
      fits &&= slack >= ease * (group.wasTogether ? toStay : Math.min(enter, ROOM.apart * room));
    }
    return fits;
  }

  finish(stage: Stage): void {
    const { players } = stage;
    for (const seat of players) if (seat.shot !== players[0].shot || !seat.shot) this.trace(stage);
    if (!this.isTraced) for (const seat of players) seat.site.cell.count = 0;
    if (!this.isTraced && players.length > 0) players[0].site.cell.setRect(stage.screen);
    drift(stage);
    this.wasTraced = this.isTraced;
    this.isTraced = false;
  }

  /** Another layout ran in the last update. */
  forget(): void {
    this.wasTraced = false;
  }

  private trace(stage: Stage): void {
    if (this.isTraced || stage.players.length < 2) return;
    this.isTraced = true;
    this.diagram.trace(stage, this.wasTraced && !stage.isFresh);
  }
}

/**
 * Players who are closer in the world than their anchors are on screen would soon spin their cells. So the closer
 * they are, the less room they need to merge.
 */
function leniency({ members, centre }: Group): number {
  let together = 0;
  let apart = 1e-9;
  for (let k = 0; k < members.count; k++) {
    const { goal, anchor } = members.items[k];
    together += (goal.x - centre.x) ** 2 + (goal.y - centre.y) ** 2;
    apart += (anchor.x - centre.x) ** 2 + (anchor.y - centre.y) ** 2;
  }
  return Math.max(MOST_LENIENT, Math.min(1, Math.sqrt(together / apart)));
}

/** Two equals have one picture up to a quarter of the screen from its centre, so their latch sits round that. */
function pairFits({ leader: { goal }, centre, wasTogether }: Group, { screen, shortSide }: Stage): boolean {
  const across = Math.abs(goal.x - centre.x) / screen.width;
  const down = Math.abs(goal.y - centre.y) / screen.height;
  if (wasTogether) return Math.max(across, down) <= PAIR_REACH.together;
  const distance = Math.sqrt((goal.x - centre.x) ** 2 + (goal.y - centre.y) ** 2);
  return Math.max(across, down) < PAIR_REACH.longSide || distance < PAIR_REACH.shortSide * shortSide;
}

/** Cells can change faster than anyone moves. Views follow at a calm speed, and dividers give way meanwhile. */
function drift(stage: Stage): void {
  const { players } = stage;
  let squaredStep = 0;
  for (const { step } of players) squaredStep = Math.max(squaredStep, step.x * step.x + step.y * step.y);
  // Two cells only turn, and that is limited already.
  const isExact = stage.isReshaped || stage.isResized || players.length < 3;
  for (const { stand, centre, isNew } of stage.groups) {
    const distance = Math.sqrt((centre.x - stand.x) ** 2 + (centre.y - stand.y) ** 2);
    const pace = Math.min(1, DRIFT.least + distance / (DRIFT.behind * stage.shortSide) / 2);
    const most = Math.max(pace * stage.calmStep, 1.3 * Math.sqrt(squaredStep));
    if (isExact || isNew || distance <= most) {
      stand.copy(centre);
    } else {
      stand.x += ((centre.x - stand.x) * most) / distance;
      stand.y += ((centre.y - stand.y) * most) / distance;
    }
  }
}
