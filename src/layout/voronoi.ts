import type { Stage } from '../stage.js';
import { Diagram } from './diagram.js';
import type { Layout } from './grouping.js';

/** A view drifts toward its place by this part of a calm step, and by more when it is a part of the screen behind. */
const DRIFT = { least: 0.45, behind: 0.15 };

/** The layout whose dividers point the way between players. A group's view is the union of its members' cells. */
export class VoronoiLayout implements Layout {
  private readonly diagram = new Diagram();
  /** A party with one camera needs no diagram, so it is traced only on demand. */
  private isTraced = false;
  private wasTraced = false;

  place(stage: Stage): void {
    const { groups, screen } = stage;
    if (groups.length > 1) this.trace(stage);
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      const { centre, members, weight } = group;
      group.rect.copy(screen);
      group.isCells = groups.length > 1;
      centre.x = groups.length > 1 ? 0 : screen.width / 2;
      centre.y = groups.length > 1 ? 0 : screen.height / 2;
      for (let k = 0; k < members.count && groups.length > 1; k++) {
        const { anchor, site } = members.items[k];
        centre.x += (anchor.x * site.share) / weight;
        centre.y += (anchor.y * site.share) / weight;
      }
    }
  }

  finish(stage: Stage): void {
    const { players } = stage;
    for (let k = 0; k < players.length; k++) {
      const seat = players[k];
      if (seat.shot !== players[0].shot || !seat.shot) this.trace(stage);
    }
    if (!this.isTraced) for (let k = 0; k < players.length; k++) players[k].site.cell.count = 0;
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
  const { players } = stage;
  let squaredStep = 0;
  for (let k = 0; k < players.length; k++) {
    const { step } = players[k];
    squaredStep = Math.max(squaredStep, step.x * step.x + step.y * step.y);
  }
  // Two cells only turn, and that is limited already.
  const isExact = stage.isReshaped || stage.isResized || stage.fade >= 1 || players.length < 3;
  for (let k = 0; k < stage.groups.length; k++) {
    const { stand, centre, isNew } = stage.groups[k];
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
