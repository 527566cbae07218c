import { Vector3 } from '../geometry/vector.js';
import type { Stage } from '../stage.js';

/** Seconds in which a look-ahead swings most of the way round when its player turns. */
const TURNING = 0.25;
/** Seconds by which it trails that, so that it holds steady where positions change less often than frames. */
const STEADYING = 0.1;

/** Where one player's camera would aim, relative to them, if it had all the room it wanted. In world units. */
export class Follower {
  readonly lead = new Vector3();
  /** Four numbers for each axis: the place in the dead zone, the look-ahead, its lag, and the camera's. */
  private readonly state = new Float64Array(12);
  private readonly inputs = new Float64Array(6);

  reset(): void {
    this.state.fill(0);
  }

  /** Each part is the exact solution for a player who moves steadily through the update, so any rate agrees. */
  advance(move: Vector3, stage: Stage): void {
    const { smoothing, lookAhead, deadZone, offset } = stage.settings.camera;
    const { state, inputs } = this;
    const { seconds } = stage;
    inputs[0] = move.x;
    inputs[1] = move.y;
    inputs[2] = move.z;
    inputs[3] = deadZone.x;
    inputs[4] = deadZone.y;
    inputs[5] = deadZone.z;
    const turned = -Math.expm1(-seconds / TURNING);
    const steadied = -Math.expm1(-seconds / STEADYING);
    const closed = smoothing > 0 ? -Math.expm1(-seconds / smoothing) : 1;
    // No view has room for more, and a lag beyond it would only delay the camera's stop.
    const farthest = Math.max(stage.screen.width, stage.screen.height) / (2 * stage.pixelsPerUnit);
    for (let axis = 0, at = 0; axis < 3; axis++, at += 4) {
      const zone = Math.max(-inputs[axis + 3], Math.min(inputs[axis + 3], state[at] - inputs[axis]));
      const pushed = inputs[axis] + zone - state[at];
      const ahead = state[at + 1] * (1 - turned) + pushed * lookAhead * (seconds > 0 ? turned / seconds : 0);
      const trailing = seconds > 0 ? (smoothing * closed) / seconds : 1 - closed;
      const swing = Math.max(-farthest, Math.min(farthest, ahead)) - state[at + 1];
      const late =
        state[at + 2] * (1 - steadied) - swing * (seconds > 0 ? (STEADYING * steadied) / seconds : 1);
      const lag = state[at + 3] * (1 - closed) - (pushed + swing + late - state[at + 2]) * trailing;
      state[at] = zone;
      state[at + 1] += swing;
      state[at + 2] = late;
      state[at + 3] = Math.max(-farthest, Math.min(farthest, lag));
    }
    this.lead.x = offset.x + state[0] + state[1] + state[2] + state[3];
    this.lead.y = offset.y + state[4] + state[5] + state[6] + state[7];
    this.lead.z = offset.z + state[8] + state[9] + state[10] + state[11];
  }
}
