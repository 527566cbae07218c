import { limitDolly } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import { SPEED_ZOOM_REACH } from '../support/tuning.js';
import type { Behaviour } from './behaviour.js';

/** The `speedZoomOut` option: zooms out until a view has room for its lead, and for as much again beyond it. */
export class SpeedZoom implements Behaviour {
  begin({ settings }: Context): boolean {
    return settings.speedZoomOut > 1;
  }

  frame(context: Context, goal: Goal): void {
    const { aim, lead, viewport, group } = goal;
    goal.maxDolly *= context.settings.speedZoomOut;
    limitDolly(context, goal, viewport, goal.leader.target);
    const room = (SPEED_ZOOM_REACH / 2) * Math.sqrt(group.isCells ? group.weight : 1);
    // The same whichever way they go, so that a bend doesn't pump the zoom.
    const ahead = Math.sqrt(lead.x * lead.x + lead.y * lead.y);
    for (const { target } of goal.members) {
      const across = (Math.abs(target.point.x - aim.x) + ahead) / viewport.width;
      const down = (Math.abs(target.point.y - aim.y) + ahead) / viewport.height;
      const needed = (Math.max(across, down) * goal.magnification) / room;
      goal.dolly = Math.max(goal.dolly, Math.min(goal.maxDolly, needed));
    }
  }
}
