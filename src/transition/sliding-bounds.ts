import type { Context } from '../context/context.js';
import type { Vector3 } from '../geometry/vector.js';
import { Ease } from '../support/ease.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Target } from '../targets/target.js';
import { UNBOUNDED } from '../targets/world-bounds.js';

/** The walls that a player's camera keeps to. After a change of room, they slide over from the old one. */
export class SlidingBounds {
  readonly limits: Float64Array = new Float64Array(4);
  private readonly goals = new Float64Array(4);
  private readonly ease = new Ease();
  readonly offsets = [0, 1, 2, 3].map(() => this.ease.addChannel());
  private wasSet = false;

  update({ bounds, world, isCut }: ReadOnly<Target>, context: Context): void {
    const { goals, offsets, ease, wasSet } = this;
    this.wasSet = bounds.isSet;
    if (!bounds.isSet) return;
    const screen = (context.screen.width + context.screen.height) / context.projection.pixelsPerUnit;
    for (let k = 0; k < 4 && bounds.hasJumped; k++) {
      // A wall that is out of sight sets out from just out of sight.
      const at = k < 2 ? world.x : world.y;
      const old = wasSet ? goals[k] + offsets[k].value : k & 1 ? UNBOUNDED : -UNBOUNDED;
      const isOutOfSight = Math.abs(old - at) > screen;
      const start = isOutOfSight ? at + Math.sign(old - at) * screen : old;
      offsets[k].value =
        isOutOfSight && Math.abs(bounds.limits[k] - at) > screen ? 0 : start - bounds.limits[k];
    }
    if (bounds.hasJumped) ease.restart(context.settings.transition);
    if (isCut) ease.finish();
    ease.advance(context);
    for (let k = 0; k < 4; k++) this.limits[k] = (goals[k] = bounds.limits[k]) + offsets[k].value;
  }

  /** A shared view reaches out to a player who has left the level. Once they part, its walls slide back from there. */
  slideBackFrom({ x, y }: ReadOnly<Vector3>, duration: number): void {
    for (let k = 0; k < 4; k++) {
      const beyond = (k < 2 ? x : y) - this.goals[k];
      if ((k & 1 ? 1 : -1) * (beyond - this.offsets[k].value) <= 0) continue;
      this.offsets[k].value = beyond;
      this.limits[k] = this.goals[k] + beyond;
      this.ease.restart(duration);
    }
  }
}
