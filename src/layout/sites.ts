import { pullFromWalls } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { BACKLASH, SITE_RECOVERY, SITE_SPACING, SMALL_MOVE } from '../support/tuning.js';
import type { Plan, Site } from './plan.js';

const ROUNDS = 4;
const GOLDEN_ANGLE = 2.399963;

const point = new Vector3();
const common = new Vector3();
const mean = new Vector();

/**
 * Moves the sites of the diagram. They are the players' dead-zoned points less their mean, except that they ignore
 * small moves to and fro, swing round each other at a limited rate, and never coincide.
 */
export function moveSites(context: Context, plan: Plan, hasHistory: boolean): void {
  const { players, sites, isAligned } = plan;
  // A move that all of them make turns no divider, so it takes up no play.
  common.copy(players[0].target.deadZonedStep);
  for (const { target } of players) common.limitTo(target.deadZonedStep);
  for (const { site, target, previousGroup } of players) {
    pullFromWalls(context, target, point);
    site.camera = previousGroup && hasHistory ? target.previousCamera : undefined;
    // The source moves with the view's zoom and angle too, but only the player's own step takes up the play.
    site.play.x -= +isAligned * (target.deadZonedStep.x - common.x);
    site.play.y -= +isAligned * (target.deadZonedStep.y - common.y);
    site.haste = Math.abs(point.x - site.source.x) + Math.abs(point.y - site.source.y);
    site.source.x = point.x;
    site.source.y = point.y;
    site.previous.x = site.x;
    site.previous.y = site.y;
    site.group = previousGroup && previousGroup.previousSize > 1 ? previousGroup : undefined;
  }
  mean.clear();
  for (const site of sites) {
    limitPlay(context, plan, site);
    mean.x += (site.source.x + site.play.x) / sites.length;
    mean.y += (site.source.y + site.play.y) / sites.length;
  }
  for (const site of sites) {
    site.x = site.source.x + site.play.x - mean.x;
    site.y = site.source.y + site.play.y - mean.y;
  }
  separate(context, sites);
  limitTurns(context, sites);
}

/** Backlash: a site stays put until its player is a part of their nearest neighbour's distance from it. */
function limitPlay(
  { settings, shortSide }: Context,
  { sites, looseness, relaxation }: Plan,
  site: Site,
): void {
  const { source, play } = site;
  let nearest = Infinity;
  for (const other of sites)
    if (other !== site)
      nearest = Math.min(nearest, (other.source.x - source.x) ** 2 + (other.source.y - source.y) ** 2);
  const most = site.camera
    ? settings.balance *
      Math.max(looseness * BACKLASH * Math.sqrt(nearest), site.group ? 0 : SMALL_MOVE * shortSide)
    : 0;
  play.x = Math.max(-most, Math.min(most, play.x)) * (1 - relaxation);
  play.y = Math.max(-most, Math.min(most, play.y)) * (1 - relaxation);
}

function limitTurns(context: Context, sites: readonly Site[]): void {
  const decay = Math.exp(-context.seconds / SITE_RECOVERY);
  for (const site of sites) {
    const { home, lag, previous } = site;
    const behind = Math.abs(lag.x) + Math.abs(lag.y);
    if (!site.camera || behind < 1e-9) lag.clear();
    let nearest = Infinity;
    if (behind > 0)
      for (const other of sites)
        if (other !== site)
          nearest = Math.min(
            nearest,
            (other.previous.x - previous.x) ** 2 + (other.previous.y - previous.y) ** 2,
          );
    // Sites that ask for much more than the turn limit allows jam each other, and may never get home.
    const reach =
      2 *
      context.settings.turnRate *
      context.seconds *
      Math.max(Math.sqrt(nearest), SITE_SPACING * context.shortSide);
    const kept = behind > 0 ? Math.max(decay, 1 - reach / behind) : 0;
    site.haste += behind * (1 - kept) + 1e-6;
    home.x = site.x;
    home.y = site.y;
    site.x += lag.x * kept;
    site.y += lag.y * kept;
  }
  let hasMoved = context.settings.turnRate * context.seconds < Math.PI;
  for (let round = 0; round < ROUNDS && hasMoved; round++) {
    hasMoved = false;
    for (let i = 1; i < sites.length; i++) {
      for (let j = 0; j < i; j++) {
        const a = sites[j];
        const b = sites[i];
        if (a.camera && b.camera && a.camera !== b.camera && (!a.group || a.group !== b.group))
          hasMoved = limitTurn(context, a, b) || hasMoved;
      }
    }
  }
  let isLagging = false;
  for (const site of sites) {
    const { home, lag } = site;
    lag.x = site.x - home.x;
    lag.y = site.y - home.y;
    isLagging ||= lag.x !== 0 || lag.y !== 0;
  }
  if (isLagging) separate(context, sites);
}

function limitTurn({ settings, seconds, shortSide }: Context, a: Site, b: Site): boolean {
  const oldX = b.previous.x - a.previous.x;
  const oldY = b.previous.y - a.previous.y;
  const oldLength = Math.sqrt(oldX * oldX + oldY * oldY);
  const x = b.x - a.x;
  const y = b.y - a.y;
  const most = settings.turnRate * seconds;
  const along = x * oldX + y * oldY;
  const across = oldX * y - oldY * x;
  // An angle is never more than its tangent.
  if (along > 0 && Math.abs(across) <= most * along) return false;
  const turn = Math.max(-most, Math.min(most, Math.atan2(across, along)));
  const unitX = (oldX * Math.cos(turn) - oldY * Math.sin(turn)) / oldLength;
  const unitY = (oldX * Math.sin(turn) + oldY * Math.cos(turn)) / oldLength;
  const length = Math.max(Math.min(oldLength, SITE_SPACING * shortSide), x * unitX + y * unitY);
  // Whoever moves more gives way more, so that one player's leap leaves the others' sites alone.
  const part = a.haste / (a.haste + b.haste);
  a.x -= part * (length * unitX - x);
  a.y -= part * (length * unitY - y);
  b.x += (1 - part) * (length * unitX - x);
  b.y += (1 - part) * (length * unitY - y);
  return true;
}

/** Moves sites apart by a hair, or by as much as the digits of a far-flung party call for. */
function separate({ settings }: Context, sites: readonly Site[]): void {
  // The plain diagram shrinks distances, and needs some left on screen.
  const precision = settings.balance < 1 ? 1e-5 : 1e-9;
  let hair = 0.01;
  for (const site of sites) hair = Math.max(hair, precision * (Math.abs(site.x) + Math.abs(site.y)));
  for (let i = 1; i < sites.length; i++) {
    const site = sites[i];
    for (let j = 0; j < i; j++) {
      if (Math.abs(site.x - sites[j].x) + Math.abs(site.y - sites[j].y) >= hair) continue;
      site.x += 2 * hair * Math.cos((i - 1) * GOLDEN_ANGLE);
      site.y += 2 * hair * Math.sin((i - 1) * GOLDEN_ANGLE);
      j = -1;
    }
  }
}
