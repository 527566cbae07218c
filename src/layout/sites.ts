import { Vector } from '../geometry/vector.js';
import { mayMerge } from '../party/merging.js';
import { MOST_SEATS, type Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';

/** Seconds in which a site that was held back closes most of the way to its player. */
const RECOVERY = 0.1;
/** Sites that may not merge come no closer than this part of the screen, so that a small step is a small turn. */
const BERTH = 0.06;
const ROUNDS = 3;
const GOLDEN_ANGLE = 2.399963;

/**
 * The sites of the diagram. They are the players' points less their mean, except that two which can't merge
 * swing round each other at a limited rate, and no two coincide.
 */
export class Sites {
  /** By seat: the site in the last update, where it would be with no limit, and how far it was from there. */
  readonly former = Array.from({ length: MOST_SEATS }, () => new Vector());
  private readonly homes = Array.from({ length: MOST_SEATS }, () => new Vector());
  private readonly lags = Array.from({ length: MOST_SEATS }, () => new Vector());
  private readonly mean = new Vector();

  /** With `hasHistory`, the sites were also placed in the last update. */
  update(stage: Stage, hasHistory: boolean): void {
    const { players } = stage;
    const { mean, former, homes, lags } = this;
    mean.clear();
    for (let k = 0; k < players.length; k++) {
      const { point } = players[k];
      mean.x += point.x / players.length;
      mean.y += point.y / players.length;
    }
    for (let k = 0; k < players.length; k++) {
      const { site, point, index } = players[k];
      former[index].x = site.x;
      former[index].y = site.y;
      site.x = point.x - mean.x;
      site.y = point.y - mean.y;
    }
    separate(stage);
    const kept = Math.exp(-stage.seconds / RECOVERY);
    for (let k = 0; k < players.length; k++) {
      const seat = players[k];
      const { site, index } = seat;
      const lag = lags[index];
      if (!hasHistory || !isContinuous(seat) || Math.abs(lag.x) + Math.abs(lag.y) < 1e-9) lag.clear();
      homes[index].x = site.x;
      homes[index].y = site.y;
      site.x += lag.x * kept;
      site.y += lag.y * kept;
    }
    if (hasHistory) this.limitTurns(stage);
    let isLagging = false;
    for (let k = 0; k < players.length; k++) {
      const { site, index } = players[k];
      lags[index].x = site.x - homes[index].x;
      lags[index].y = site.y - homes[index].y;
      isLagging ||= lags[index].x !== 0 || lags[index].y !== 0;
    }
    if (isLagging) separate(stage);
  }

  private limitTurns(stage: Stage): void {
    const { players, settings } = stage;
    if (settings.turnRate * stage.seconds >= Math.PI) return;
    // Otherwise, those who are close enough to turn a divider quickly have merged.
    const limitsAll = settings.limitsEveryTurn || !settings.merge || settings.byDistance || !stage.isFlat;
    for (let round = 0, hasMoved = true; round < ROUNDS && hasMoved; round++) {
      hasMoved = false;
      for (let i = 1; i < players.length; i++) {
        for (let j = 0; j < i; j++) {
          const a = players[j];
          const b = players[i];
          if (!limitsAll && mayMerge(a, b, settings)) continue;
          if (a.shot === b.shot || !isContinuous(a) || !isContinuous(b)) continue;
          hasMoved = this.limitTurn(a, b, stage) || hasMoved;
        }
      }
    }
  }

  private limitTurn(a: Seat, b: Seat, stage: Stage): boolean {
    const oldX = this.former[b.index].x - this.former[a.index].x;
    const oldY = this.former[b.index].y - this.former[a.index].y;
    const oldLength = Math.sqrt(oldX * oldX + oldY * oldY);
    const x = b.site.x - a.site.x;
    const y = b.site.y - a.site.y;
    const trueX = b.point.x - a.point.x;
    const trueY = b.point.y - a.point.y;
    const berth = BERTH * stage.shortSide;
    const length = Math.sqrt(x * x + y * y);
    const leastLength = Math.min(berth, oldLength);
    const most = stage.settings.turnRate * stage.seconds;
    // Players who ran straight through each other give no hint of a way round, so the sites set off by themselves.
    const hasCrossed = trueX * oldX + trueY * oldY < (-berth / 4) * oldLength;
    const along = hasCrossed ? trueX * oldX + trueY * oldY : x * oldX + y * oldY;
    const across = hasCrossed ? oldX * trueY - oldY * trueX : oldX * y - oldY * x;
    // An angle is never more than its tangent.
    if (along > 0 && Math.abs(across) <= most * along && length >= leastLength * (1 - 1e-9)) return false;
    const turn = Math.max(-most, Math.min(most, Math.atan2(across, along)));
    const scale = Math.max(length, leastLength) / oldLength;
    const cosine = scale * Math.cos(turn);
    const sine = scale * Math.sin(turn);
    const moveX = (oldX * cosine - oldY * sine - x) / 2;
    const moveY = (oldX * sine + oldY * cosine - y) / 2;
    a.site.x -= moveX;
    a.site.y -= moveY;
    b.site.x += moveX;
    b.site.y += moveY;
    return true;
  }
}

const isContinuous = (seat: Seat): boolean => seat.formerGroup !== undefined && !seat.hasTeleported;

/** Moves sites apart by a hair, or by as much as the digits of a far-flung party call for. */
function separate({ players, settings }: Stage): void {
  // The plain diagram shrinks distances, and needs some left on screen.
  const precision = settings.balance < 1 ? 1e-5 : 1e-9;
  let hair = 0.01;
  for (let k = 0; k < players.length; k++) {
    const { site } = players[k];
    hair = Math.max(hair, precision * (Math.abs(site.x) + Math.abs(site.y)));
  }
  for (let i = 1; i < players.length; i++) {
    const { site } = players[i];
    for (let j = 0; j < i; j++) {
      if (Math.abs(site.x - players[j].site.x) + Math.abs(site.y - players[j].site.y) >= hair) continue;
      site.x += 2 * hair * Math.cos((i - 1) * GOLDEN_ANGLE);
      site.y += 2 * hair * Math.sin((i - 1) * GOLDEN_ANGLE);
      j = -1;
    }
  }
}
