import { confiner, hasWalls, limitDolly } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import { Framed } from '../framing/goals.js';
import { Placement } from '../layout/plan.js';
import type { Orientation } from '../projection/orientation.js';
import { Target } from '../targets/target.js';
import { Member, ViewCamera } from './view-camera.js';

const range = { magnification: 1, dolly: 1, maxDolly: 1 };

/** The camera for whatever no view in the tiling shows. With no players, it is the last one that there was. */
export class Backdrop extends ViewCamera {
  readonly target = new Target(0, false);

  constructor({ screen }: Context) {
    super(0);
    const { target } = this;
    this.enrol(new Member(new Framed(target, new Placement(target))));
    this.shift.x = screen.width / 2;
    this.shift.y = screen.height / 2;
    this.leader.position.copy(this.shift);
  }

  /** Takes another camera's pose, but such that the whole screen keeps to its level. */
  imitate(context: Context, source: ViewCamera): void {
    const { target } = this;
    const { position, fromAim } = this.leader;
    const { leader } = source;
    this.shift.copy(source.shift);
    this.magnification = source.magnification;
    this.dolly = source.distance;
    target.orientation = leader.target.orientation as Orientation;
    target.world.copy(leader.target.world);
    target.reported.copy(leader.target.reported);
    fromAim.copy(leader.fromAim);
    position.copy(leader.position);
    if (!hasWalls(context, leader.target)) return;
    range.magnification = source.magnification;
    range.maxDolly = source.distance;
    limitDolly(context, range, context.screen, leader.target);
    this.dolly = range.maxDolly;
    confiner.load(context, leader, this);
    confiner.setRegion(context.screen);
    confiner.solve();
    position.x += confiner.correction.x;
    position.y += confiner.correction.y;
  }
}
