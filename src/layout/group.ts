import { limitDolly, type Fence } from '../camera/fence.js';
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
  /** The point that its camera aims at: the mean of the members' points, until framing moves it. */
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
  /** How many times as far off its camera is, or zoomed out, and how far it may be. */
  dolly = 1;
  mostDolly = 1;
  /** The dolly that the layout gave it in the last update, before any framing. */
  formerDolly = 1;

  /** The axes along which its view is larger than the level, as a `Fence` gives them. */
  overflow = 0;
  /** Whether its view is its members' cells, somewhere in `rect`, and not all of that. */
  isCells = false;
  /** Its place, and the one that it had in the last update. */
  readonly rect = new Box();
  readonly formerRect = new Box();
  /** Sets the order of rectangles where that goes by position. */
  place = 0;
  /** Set if it lies over the others. */
  inset: InsetSettings | undefined = undefined;
  /** Which way an inset has moved from its own corner, to keep off players. */
  detour = 0;

  constructor(readonly leader: Seat) {}

  /** The size of the picture at the distance that it aims at. */
  get scale(): number {
    return this.magnification / this.dolly;
  }

  setMean(): void {
    const { members, mean } = this;
    let x = 0;
    let y = 0;
    let z = 0;
    for (let k = 0; k < members.count; k++) {
      const { point } = members.items[k];
      x += point.x;
      y += point.y;
      z += point.z;
    }
    mean.x = x / members.count;
    mean.y = y / members.count;
    mean.z = z / members.count;
  }

  /** Sets the dolly that it has when its members need no more room, and the most that it may have. */
  setDollyRange(stage: Stage): void {
    const { members, rect, leader } = this;
    const { camera, isVoronoi } = stage.settings;
    let zoom = 0;
    for (let k = 0; k < members.count; k++) zoom += isVoronoi ? 1 : members.items[k].zoom;
    const own = members.count / zoom;
    const share = this.isCells
      ? this.weight
      : (rect.width * rect.height) / (stage.screen.width * stage.screen.height);
    const isSmall = camera.smallViewZoomOut > 0 && share > 0;
    const usual = isSmall
      ? Math.max(own, own * this.magnification * share ** (-camera.smallViewZoomOut / 2))
      : own;
    this.dolly = own;
    this.mostDolly = usual * camera.maxZoomOut;
    limitDolly(this, rect, leader, stage);
    this.dolly = Math.min(usual, this.mostDolly);
  }

  /** Moves the aim and the goals, so that the view shows nothing outside a 2D level. Leaves `fence` loaded. */
  keepInLevel(fence: Fence, stage: Stage): void {
    const { members } = this;
    fence.load(members, this, false, stage);
    fence.solveView(this, members, this.isCells, 'goal');
    this.overflow = fence.overflow;
    this.mean.x -= fence.nudge.x / this.scale;
    this.mean.y -= fence.nudge.y / this.scale;
    this.setGoals(stage);
  }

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
      const scale =
        this.magnification /
        Math.max(0.1 * this.dolly, this.dolly + (point.z - mean.z) * stage.foreshortening);
      goal.x = centre.x + (point.x - mean.x) * scale;
      goal.y = centre.y + (point.y - mean.y) * scale;
    }
  }
}
