import { Fence, limitDolly } from '../camera/fence.js';
import type { Lens } from '../camera/lens.js';
import { Shakes } from '../camera/shakes.js';
import { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Floaters } from './floaters.js';
import { Seams } from './seams.js';
import { Shot } from './shot.js';
import { Shots } from './shots.js';
import { Tiling } from './tiling.js';
import { trimShots } from './trim.js';

/** Parts of the screen by which a margin may grow in the time of a transition. */
const MARGIN_GROWTH = 0.25;

const fence = new Fence();
const range = { magnification: 1, dolly: 1, mostDolly: 1 };

/** Takes the screen from what it showed in the last update toward the settled layout. */
export class Motion {
  readonly tiling = new Tiling();
  readonly shakes = new Shakes();
  readonly seams = new Seams();
  readonly floaters = new Floaters(this.tiling);
  readonly shots = new Shots(this.floaters);
  /** The camera behind all views when none is in the tiling. With no players, it is the last one that there was. */
  readonly backdrop = new Shot(0);

  constructor() {
    this.backdrop.members.add(new Seat(0, false));
  }

  /** Keeps each camera's axis at the same part of the screen. */
  rescale(scaleX: number, scaleY: number): void {
    for (const { shift, members } of [this.backdrop, ...this.shots.active.toArray()]) {
      for (const point of [shift, ...members.toArray().map(({ stand }) => stand)]) {
        point.x *= scaleX;
        point.y *= scaleY;
      }
    }
  }

  update(seats: readonly Seat[], lens: Lens, stage: Stage): void {
    const { shots, floaters, seams } = this;
    if (stage.isReshaped || stage.isRegrouped) {
      const isCut = stage.isFresh || (stage.isReshaped && stage.settings.reducedMotion);
      stage.duration = isCut ? 0 : stage.settings.transition;
      if (stage.isReshaped) seams.restart(stage);
      shots.recast(seats, stage);
      if (stage.isReshaped) floaters.chooseHosts(shots.active, stage);
    }
    for (let k = 0; k < shots.active.count && stage.players.length === 0; k++) {
      const shot = shots.active.items[k];
      // The last to leave has nowhere to shrink to.
      if (!shot.group && shot.leader.isPlayer) shot.ease.finish();
    }
    openMargins(stage);
    shots.advance(lens, stage);
    this.shakes.advance(stage);
    seams.advance(stage);
    trimShots(shots.active, this.shakes, stage);
    seams.update(stage);
    floaters.update(shots.active, stage);
    this.tiling.update(seams, stage);
    this.keepBackdrop(floaters.backdrop ?? seams.seats.at(0)?.shot, stage);
  }

  private keepBackdrop(source: Shot | undefined, stage: Stage): void {
    if (!source) return;
    const { backdrop } = this;
    const { world, aim, stand } = backdrop.leader;
    backdrop.shift.copy(source.shift);
    backdrop.magnification = source.magnification;
    backdrop.dolly = source.reach;
    backdrop.leader.turn = source.leader.turn;
    backdrop.leader.ownCamera = source.leader.ownCamera;
    world.copy(source.leader.world);
    aim.copy(source.leader.aim);
    stand.copy(source.leader.stand);
    if (!stage.isFlat || !source.leader.level.isSet) return;
    range.magnification = source.magnification;
    range.mostDolly = source.reach;
    limitDolly(range, stage.screen, source.leader, stage);
    backdrop.dolly = range.mostDolly;
    fence.load(source.members, backdrop, true, stage);
    fence.includeRect(stage.screen);
    fence.solve(stand);
    stand.x += fence.nudge.x;
    stand.y += fence.nudge.y;
  }
}

/** A margin that grew at once would shove its player, or a divider. */
function openMargins({ players, fade, shortSide }: Stage): void {
  const growth = shortSide * (fade < 1 ? MARGIN_GROWTH * fade : 1);
  for (let k = 0; k < players.length; k++) {
    const seat = players[k];
    seat.formerMargin = seat.margin = Math.min(seat.margin, seat.formerMargin + growth);
    seat.formerEdgeMargin = seat.edgeMargin = Math.min(seat.edgeMargin, seat.formerEdgeMargin + growth);
  }
}
