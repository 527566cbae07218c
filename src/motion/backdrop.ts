import { Fence, limitDolly } from '../camera/fence.js';
import { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Shot } from './shot.js';

const fence = new Fence();
const range = { magnification: 1, dolly: 1, mostDolly: 1 };

/** The camera for whatever no view in the tiling shows. With no players, it is the last one that there was. */
export class Backdrop extends Shot {
  constructor() {
    super(0);
    this.members.add(new Seat(0, false));
  }

  /** Takes another shot's camera, but such that the whole screen keeps to its level. */
  imitate(source: Shot | undefined, stage: Stage): void {
    if (!source) return;
    const { world, aim, stand } = this.leader;
    this.shift.copy(source.shift);
    this.magnification = source.magnification;
    this.dolly = source.reach;
    this.leader.turn = source.leader.turn;
    this.leader.ownCamera = source.leader.ownCamera;
    world.copy(source.leader.world);
    aim.copy(source.leader.aim);
    stand.copy(source.leader.stand);
    if (!stage.isFlat || !source.leader.level.isSet) return;
    range.magnification = source.magnification;
    range.mostDolly = source.reach;
    limitDolly(range, stage.screen, source.leader, stage);
    this.dolly = range.mostDolly;
    fence.load(source.members, this, true, stage);
    fence.setRegion(stage.screen);
    fence.solve(stand);
    stand.x += fence.nudge.x;
    stand.y += fence.nudge.y;
  }
}
