import { HalfPlane } from '../geometry/convex.js';
import { MOST_PLAYERS } from '../options/settings.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Target } from '../targets/target.js';
import type { Group, Plan } from './plan.js';

/** The lines that a member of a group must stay behind, in the settled layout. The first four are its viewport's. */
export class ViewEdges {
  count = 0;
  readonly planes = Array.from({ length: 4 + MOST_PLAYERS }, () => new HalfPlane());

  load(member: ReadOnly<Target>, group: ReadOnly<Group>, { players, lines }: ReadOnly<Plan>): void {
    const { planes } = this;
    const { x, y, width, height } = group.viewport;
    planes[0].x = planes[2].y = -1;
    planes[1].x = planes[3].y = 1;
    planes[0].offset = -x;
    planes[1].offset = x + width;
    planes[2].offset = -y;
    planes[3].offset = y + height;
    this.count = 4;
    for (let k = 0; k < players.length && group.isCells; k++) {
      if (players[k].group !== group) lines.read(member, players[k].target, planes[this.count++]);
    }
  }
}
