import type { Lens } from '../camera/lens.js';
import { Shakes } from '../camera/shakes.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Backdrop } from './backdrop.js';
import { Floaters } from './floaters.js';
import { respawn } from './respawn.js';
import { Seams } from './seams.js';
import { Shots } from './shots.js';
import { Tiling } from './tiling.js';
import { trimShots } from './trim.js';

/** Parts of the screen by which a margin may grow in the time of a transition. */
const MARGIN_GROWTH = 0.25;

/** Takes the screen from what it showed in the last update toward the settled layout. */
export class Motion {
  readonly tiling = new Tiling();
  readonly shakes = new Shakes();
  readonly seams = new Seams();
  readonly floaters = new Floaters(this.tiling);
  readonly shots = new Shots(this.floaters);
  readonly backdrop = new Backdrop();

  rescale(scaleX: number, scaleY: number): void {
    for (const shot of [this.backdrop, ...this.shots.active.toArray()]) shot.rescale(scaleX, scaleY);
  }

  update(seats: readonly Seat[], lens: Lens, stage: Stage): void {
    const { shots, floaters, seams } = this;
    if (stage.isReshaped || stage.isRegrouped) {
      // The first to join has no view to grow over.
      const isFirst = seams.seats.length === 0 && !floaters.backdrop && stage.players.length > 0;
      const isNewScene = stage.players.length > 0 && stage.players.every((seat) => seat.hasTeleported);
      const isCut =
        stage.isFresh || isFirst || isNewScene || (stage.isReshaped && stage.settings.reducedMotion);
      stage.duration = isCut ? 0 : stage.settings.transition;
      for (const shot of shots.active.toArray())
        if (shot.leader.hasTeleported) respawn(shot, this.tiling, stage);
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
    this.backdrop.imitate(floaters.backdrop ?? seams.seats.at(0)?.shot, stage);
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
