import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import { Vector3 } from '../geometry/vector.js';
import type { Behaviour } from './behaviour.js';

const beyond = new Vector3();

/** The `bounds` option: keeps the point that a 3D camera aims at inside the level. */
export class ConfineAim implements Behaviour {
  begin({ settings }: Context): boolean {
    return !!settings.bounds;
  }

  frame(context: Context, goal: Goal): void {
    const { aim, leader } = goal;
    const { bounds, orientation, point, world } = leader.target;
    if (!bounds.isSet) return;
    beyond.difference(aim, point);
    context.projection.unproject(orientation, beyond);
    beyond.add(world);
    beyond.difference(beyond, bounds.nearestTo(beyond));
    context.projection.project(orientation, beyond);
    aim.difference(aim, beyond);
    goal.placeMembers(context);
  }
}
