import { Box, Vector, Vector3 } from '../geometry/vector.js';
import type { InsetSettings } from '../options/settings.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';

/** Players who will have one camera once all motion has settled. */
export class Group {
  readonly members = new Refill<Seat>();
  formerSize = 0;
  weight = 0;
  /** The mean of the members' points. */
  readonly mean = new Vector3();
  /** Whether the members were all in one group in the last update, so that the easier threshold holds. */
  wasTogether = false;
  /** Whether its members are other than in the last update. */
  isNew = false;

  /** Where the layout wants the mean on screen. */
  readonly centre = new Vector();
  /** Follows the centre at a calm speed. */
  readonly stand = new Vector();
  /** The size of the picture, relative to the rig or zoom. */
  magnification = 1;

  /** For a rectangle or an inset: the place, and the one that it had in the last update. */
  readonly rect = new Box();
  readonly formerRect = new Box();
  /** Sets the order of rectangles where that goes by position. */
  place = 0;
  /** Set if it lies over the others. */
  inset: InsetSettings | undefined = undefined;
  /** How many corners round from its own an inset has moved, to keep off players. */
  detour = 0;

  constructor(readonly leader: Seat) {}

  /** Takes the centre from the rectangle. */
  centreInRect(): void {
    this.centre.x = this.rect.x + this.rect.width / 2;
    this.centre.y = this.rect.y + this.rect.height / 2;
  }

  /** Sets where the members will stand. */
  setGoals(stage: Stage): void {
    const { mean, centre } = this;
    for (let k = 0; k < this.members.count; k++) {
      const { point, goal } = this.members.items[k];
      const scale = this.magnification / Math.max(0.1, 1 + (point.z - mean.z) * stage.foreshortening);
      goal.x = centre.x + (point.x - mean.x) * scale;
      goal.y = centre.y + (point.y - mean.y) * scale;
    }
  }
}
