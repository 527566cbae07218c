import { HalfPlane } from '../geometry/convex.js';
import { MOST_PLAYERS } from '../options/settings.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import type { Group } from './group.js';

/** The lines that a member of a group must stay behind, in the settled layout. The first four are its frame. */
export class Walls {
  count = 0;
  readonly planes = Array.from({ length: 4 + MOST_PLAYERS }, () => new HalfPlane());

  load(seat: Seat, group: Group, stage: Stage): void {
    const { planes } = this;
    const { x, y, width, height } = group.rect;
    planes[0].x = planes[2].y = -1;
    planes[1].x = planes[3].y = 1;
    planes[0].offset = -x;
    planes[1].offset = x + width;
    planes[2].offset = -y;
    planes[3].offset = y + height;
    this.count = 4;
    const { players } = stage;
    for (let k = 0; k < players.length && group.isCells; k++) {
      if (players[k].group !== group) stage.lines.read(seat, players[k], planes[this.count++]);
    }
  }
}
