import type { Lens } from '../camera/lens.js';
import { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Floaters } from './floaters.js';
import { Seams } from './seams.js';
import { Shot } from './shot.js';
import { Shots } from './shots.js';
import { Tiling } from './tiling.js';

/** Takes the screen from what it showed in the last update toward the settled layout. */
export class Motion {
  readonly tiling = new Tiling();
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
    for (let k = 0; k < floaters.shots.count; k++) {
      const shot = floaters.shots.items[k];
      // The last to leave has nowhere to shrink to.
      if (!shot.group && stage.players.length === 0 && shot.leader.isPlayer) shot.ease.finish();
    }
    shots.advance(lens, stage);
    seams.update(stage);
    floaters.update(shots.active, stage);
    this.tiling.update(seams, stage);
    this.keepBackdrop(floaters.backdrop ?? seams.seats.at(0)?.shot);
  }

  private keepBackdrop(source: Shot | undefined): void {
    if (!source) return;
    const { backdrop } = this;
    backdrop.shift.copy(source.shift);
    backdrop.magnification = source.magnification;
    backdrop.reach = source.reach;
    backdrop.leader.world.copy(source.leader.world);
    backdrop.leader.aim.copy(source.leader.aim);
    backdrop.leader.stand.copy(source.leader.stand);
    backdrop.leader.ownCamera = source.leader.ownCamera;
  }
}
