import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { Vector } from '../geometry/vector.js';
import { DRIFT } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';

/** Cells can change faster than anyone moves. Views follow, and zoom, at a calm speed, and dividers give way meanwhile. */
export class Drift implements Behaviour {
  private readonly previous = new PerTarget(() => ({ shift: new Vector(), dolly: 1.5 }));
  private fastestStep = 0;

  begin(_targets: ReadOnly<Targets>, { players, hasCells }: ReadOnly<Plan>): boolean {
    this.fastestStep = 0;
    for (let k = 0; k < players.length; k++) {
      const { step } = players[k].target;
      this.fastestStep = Math.max(this.fastestStep, Math.sqrt(step.x * step.x + step.y * step.y));
    }
    return hasCells;
  }

  frame(goal: Goal, plan: ReadOnly<Plan>, { shortSide, isResized, fade }: Context): void {
    const { shift, centre, members } = goal;
    const previous = this.previous.of(goal.leader.target);
    const from = previous.shift;
    if (!(plan.hasJumped || isResized || fade >= 1 || goal.group.isNew)) {
      const distance = Math.sqrt((centre.x - from.x) ** 2 + (centre.y - from.y) ** 2);
      const pace = Math.min(1, DRIFT.least + distance / (DRIFT.behind * shortSide) / 2);
      const most = Math.max(pace * plan.calmStep, 1.3 * this.fastestStep);
      // Two cells only turn, and that is limited already.
      if (plan.players.length > 2 && distance > most) {
        shift.x = from.x + ((centre.x - from.x) * most) / distance;
        shift.y = from.y + ((centre.y - from.y) * most) / distance;
      }
      // The player farthest from the middle moves most in a zoom. They can't outrun it, so they stay on screen.
      let squaredSpread = (shortSide / 2) ** 2;
      for (let m = 0; m < members.count; m++) {
        const { position } = members.items[m];
        squaredSpread = Math.max(squaredSpread, (position.x - centre.x) ** 2 + (position.y - centre.y) ** 2);
      }
      const ratio = 1 + most / Math.sqrt(squaredSpread);
      const dolly = Math.max(previous.dolly / ratio, Math.min(previous.dolly * ratio, goal.dolly));
      goal.dolly = Math.min(dolly, goal.maxDolly);
    }
    from.copy(shift);
    previous.dolly = goal.dolly;
  }
}
