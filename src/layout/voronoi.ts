import type { Stage } from '../stage.js';
import { Diagram } from './diagram.js';
import { drift } from './drift.js';
import { followSetbacks } from './setbacks.js';
import type { Layout } from './grouping.js';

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
    const isCut = stage.isReshaped || stage.isResized || stage.fade >= 1;
    drift(stage, isCut);
    if (this.isTraced && stage.isFlat && stage.settings.camera.bounds)
      followSetbacks(stage, isCut || !this.wasTraced);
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
