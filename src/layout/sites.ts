import type { Context } from '../context/context.js';
import { Vector } from '../geometry/vector.js';
import { SITE_RECOVERY, SITE_SPACING } from '../support/tuning.js';
import { mayMerge, MOST_TARGETS, type PreviousFrame } from '../targets/target.js';
import type { Placement, Plan } from './plan.js';

const ROUNDS = 3;
const GOLDEN_ANGLE = 2.399963;

/**
 * The sites of the diagram. They are the players' points less their mean, except that two which can't merge
 * swing round each other at a limited rate, and no two coincide.
 */
export class Sites {
  /** By target: the site in the last update, where it would be with no limit, and how far it was from there. */
  readonly previous = Array.from({ length: MOST_TARGETS }, () => new Vector());
  private readonly homes = Array.from({ length: MOST_TARGETS }, () => new Vector());
  private readonly lags = Array.from({ length: MOST_TARGETS }, () => new Vector());
  private readonly mean = new Vector();

  update(plan: Plan, frame: PreviousFrame | undefined, context: Context): void {
    const { players } = plan;
    const { mean, previous, homes, lags } = this;
    mean.clear();
    for (let k = 0; k < players.length; k++) {
      const { point } = players[k].target;
      mean.x += point.x / players.length;
      mean.y += point.y / players.length;
    }
    for (let k = 0; k < players.length; k++) {
      const { site } = players[k];
      const { point, index } = players[k].target;
      previous[index].x = site.x;
      previous[index].y = site.y;
      site.x = point.x - mean.x;
      site.y = point.y - mean.y;
    }
    separate(plan, context);
    const kept = Math.exp(-context.seconds / SITE_RECOVERY);
    for (let k = 0; k < players.length; k++) {
      const player = players[k];
      const { site } = player;
      const { index } = player.target;
      const lag = lags[index];
      if (!frame || !isContinuous(player) || Math.abs(lag.x) + Math.abs(lag.y) < 1e-9) lag.clear();
      homes[index].x = site.x;
      homes[index].y = site.y;
      site.x += lag.x * kept;
      site.y += lag.y * kept;
    }
    if (frame) this.limitTurns(plan, frame, context);
    let isLagging = false;
    for (let k = 0; k < players.length; k++) {
      const { site } = players[k];
      const { index } = players[k].target;
      lags[index].x = site.x - homes[index].x;
      lags[index].y = site.y - homes[index].y;
      isLagging ||= lags[index].x !== 0 || lags[index].y !== 0;
    }
    if (isLagging) separate(plan, context);
  }

  private limitTurns({ players }: Plan, frame: PreviousFrame, context: Context): void {
    const { settings } = context;
    if (settings.turnRate * context.seconds >= Math.PI) return;
    // Otherwise, those who are close enough to turn a divider quickly have merged.
    const limitsAll =
      settings.limitsEveryTurn || !settings.merge || settings.byDistance || context.projection.depthScale > 0;
    for (let round = 0, hasMoved = true; round < ROUNDS && hasMoved; round++) {
      hasMoved = false;
      for (let i = 1; i < players.length; i++) {
        for (let j = 0; j < i; j++) {
          const a = players[j];
          const b = players[i];
          if (!limitsAll && mayMerge(a.target, b.target, settings)) continue;
          if (frame.cameraOf(a.target) === frame.cameraOf(b.target) || !isContinuous(a) || !isContinuous(b))
            continue;
          hasMoved = this.limitTurn(a, b, context) || hasMoved;
        }
      }
    }
  }

  private limitTurn(a: Placement, b: Placement, context: Context): boolean {
    const oldX = this.previous[b.target.index].x - this.previous[a.target.index].x;
    const oldY = this.previous[b.target.index].y - this.previous[a.target.index].y;
    const oldLength = Math.sqrt(oldX * oldX + oldY * oldY);
    const x = b.site.x - a.site.x;
    const y = b.site.y - a.site.y;
    const trueX = b.target.point.x - a.target.point.x;
    const trueY = b.target.point.y - a.target.point.y;
    const spacing = SITE_SPACING * context.shortSide;
    const length = Math.sqrt(x * x + y * y);
    const leastLength = Math.min(spacing, oldLength);
    const most = context.settings.turnRate * context.seconds;
    // Players who ran straight through each other give no hint of a way round, so the sites set off by themselves.
    const hasCrossed = trueX * oldX + trueY * oldY < (-spacing / 4) * oldLength;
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

const isContinuous = (player: Placement): boolean =>
  player.previousGroup !== undefined && !player.target.hasTeleported;

/** Moves sites apart by a hair, or by as much as the digits of a far-flung party call for. */
function separate({ players }: Plan, { settings }: Context): void {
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
