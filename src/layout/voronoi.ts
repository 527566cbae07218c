import { HalfPlane } from '../geometry/convex.js';
import type { Stage } from '../stage.js';
import { Diagram } from './diagram.js';
import { fitsInDepth, fitsInRect, marginFraction } from './fit.js';
import type { Group } from './group.js';
import type { Layout } from './grouping.js';

/** Where a cell is too thin for the usual margins, these parts of its own room do: to stay together, or to merge. */
const ROOM = { together: 0.5, apart: 0.75 };
/** Short sides of the screen a second at which a view may drift toward its place, when nobody moves faster. */
const DRIFT_SPEED = 0.6;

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
    if (stage.groups.length === 1) return fitsInRect(group, screen, stage);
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
      seat.margin = Math.min(keep, ROOM.together * room);
      fits &&= slack >= (group.wasTogether ? seat.margin : Math.min(enter, ROOM.apart * room));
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

/** Cells can change faster than anyone moves. Views follow at a calm speed, and dividers give way meanwhile. */
function drift(stage: Stage): void {
  const { players, settings } = stage;
  let squaredStep = 0;
  for (const { step } of players) squaredStep = Math.max(squaredStep, step.x * step.x + step.y * step.y);
  const most = Math.max(DRIFT_SPEED * stage.shortSide * stage.seconds, 1.3 * Math.sqrt(squaredStep));
  // Two cells only turn, and that is limited already.
  const isExact = stage.isReshaped || stage.isResized || settings.transition === 0 || players.length < 3;
  for (const { stand, centre, isNew } of stage.groups) {
    const distance = Math.sqrt((centre.x - stand.x) ** 2 + (centre.y - stand.y) ** 2);
    if (isExact || isNew || distance <= most) {
      stand.copy(centre);
    } else {
      stand.x += ((centre.x - stand.x) * most) / distance;
      stand.y += ((centre.y - stand.y) * most) / distance;
    }
  }
}
