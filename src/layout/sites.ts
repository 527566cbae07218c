import { pullFromWalls } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { BACKLASH, SITE_RECOVERY, SITE_SPACING, SMALL_MOVE } from '../support/tuning.js';
import { PerTarget, type PreviousCamera, type PreviousFrame } from '../targets/target.js';
import { clear } from '../support/lists.js';
import type { Placement, Plan } from './plan.js';

const ROUNDS = 4;
const GOLDEN_ANGLE = 2.399963;

const point = new Vector3();
const least = new Vector();
const most = new Vector();
const mean = new Vector();

/** One player's site, on its way from their position. All are relative to the party's mean. */
class Site {
  /** The position that it goes by, and from there to where it would be without the turn limit. */
  readonly source = new Vector();
  readonly play = new Vector();
  /** That place, and how far the turn limit holds it from there. */
  readonly home = new Vector();
  readonly lag = new Vector();
  /** Where it was in the last update, and how far it has tried to move since. */
  readonly previous = new Vector();
  haste = 0;
  /** Its group in the last update, if that was of several. */
  group: object | undefined = undefined;
  /** Its camera in the last update, if it has a history. */
  camera: PreviousCamera | undefined = undefined;

  constructor(readonly now: Vector) {}
}

/**
 * The sites of the diagram. They are the players' dead-zoned points less their mean, except that they ignore small
 * moves to and fro, swing round each other at a limited rate, and never coincide.
 */
export class Sites {
  private readonly all: PerTarget<Site>;
  private readonly list: Site[] = [];

  constructor(private readonly plan: Plan) {
    this.all = new PerTarget((target) => new Site(plan.placements.of(target).site));
  }

  /** Where a player's site was in the last update. */
  previousOf({ target }: Placement): Vector {
    return this.all.of(target).previous;
  }

  update(
    { players, hasJumped, relaxation, isAligned }: Plan,
    frame: PreviousFrame | undefined,
    context: Context,
  ): void {
    const { list } = this;
    clear(list);
    // A move that all of them make turns no divider, so it takes up no play.
    least.x = least.y = -Infinity;
    most.x = most.y = Infinity;
    for (const { target } of players) {
      const { x, y } = target.deadZonedStep;
      least.x = Math.max(least.x, Math.min(0, x));
      least.y = Math.max(least.y, Math.min(0, y));
      most.x = Math.min(most.x, Math.max(0, x));
      most.y = Math.min(most.y, Math.max(0, y));
    }
    for (const { target, previousGroup } of players) {
      const site = this.all.of(target);
      pullFromWalls(target, point, context);
      site.camera = previousGroup && !hasJumped ? frame?.cameraOf(target) : undefined;
      // The source moves with the view's zoom and angle too, but only the player's own step takes up the play.
      site.play.x -= +isAligned * (target.deadZonedStep.x - least.x - most.x);
      site.play.y -= +isAligned * (target.deadZonedStep.y - least.y - most.y);
      site.haste = Math.abs(point.x - site.source.x) + Math.abs(point.y - site.source.y);
      site.source.x = point.x;
      site.source.y = point.y;
      site.previous.x = site.now.x;
      site.previous.y = site.now.y;
      site.group = previousGroup && previousGroup.previousSize > 1 ? previousGroup : undefined;
      list.push(site);
    }
    const sites = list;
    limitPlay(sites, this.plan, context);
    for (let k = 0; k < sites.length && relaxation > 0; k++) {
      sites[k].play.x *= 1 - relaxation;
      sites[k].play.y *= 1 - relaxation;
    }
    mean.clear();
    for (const site of sites) {
      mean.x += (site.source.x + site.play.x) / sites.length;
      mean.y += (site.source.y + site.play.y) / sites.length;
    }
    for (const { now, source, play } of sites) {
      now.x = source.x + play.x - mean.x;
      now.y = source.y + play.y - mean.y;
    }
    separate(sites, context);
    limitTurns(sites, context);
  }
}

/** Backlash: a site stays put until its player is a part of their nearest neighbour's distance from it. */
function limitPlay(sites: readonly Site[], { looseness }: Plan, { settings, shortSide }: Context): void {
  for (let i = 0; i < sites.length; i++) {
    const { source, play, camera } = sites[i];
    let nearest = Infinity;
    for (let j = 0; j < sites.length; j++) {
      if (j !== i)
        nearest = Math.min(
          nearest,
          (sites[j].source.x - source.x) ** 2 + (sites[j].source.y - source.y) ** 2,
        );
    }
    const most = camera
      ? settings.balance *
        Math.max(looseness * BACKLASH * Math.sqrt(nearest), sites[i].group ? 0 : SMALL_MOVE * shortSide)
      : 0;
    play.x = Math.max(-most, Math.min(most, play.x));
    play.y = Math.max(-most, Math.min(most, play.y));
  }
}

function limitTurns(sites: readonly Site[], context: Context): void {
  const decay = Math.exp(-context.seconds / SITE_RECOVERY);
  for (let k = 0; k < sites.length; k++) {
    const site = sites[k];
    const { now, home, lag } = site;
    const behind = Math.abs(lag.x) + Math.abs(lag.y);
    if (!site.camera || behind < 1e-9) lag.clear();
    let nearest = Infinity;
    for (let j = 0; j < sites.length && behind > 0; j++) {
      const { x, y } = sites[j].previous;
      if (j !== k) nearest = Math.min(nearest, (x - site.previous.x) ** 2 + (y - site.previous.y) ** 2);
    }
    // Sites that ask for much more than the turn limit allows jam each other, and may never get home.
    const reach =
      2 *
      context.settings.turnRate *
      context.seconds *
      Math.max(Math.sqrt(nearest), SITE_SPACING * context.shortSide);
    const kept = behind > 0 ? Math.max(decay, 1 - reach / behind) : 0;
    site.haste += behind * (1 - kept) + 1e-6;
    home.x = now.x;
    home.y = now.y;
    now.x += lag.x * kept;
    now.y += lag.y * kept;
  }
  let hasMoved = context.settings.turnRate * context.seconds < Math.PI;
  for (let round = 0; round < ROUNDS && hasMoved; round++) {
    hasMoved = false;
    for (let i = 1; i < sites.length; i++) {
      for (let j = 0; j < i; j++) {
        const a = sites[j];
        const b = sites[i];
        if (a.camera && b.camera && a.camera !== b.camera && (!a.group || a.group !== b.group))
          hasMoved = limitTurn(a, b, context) || hasMoved;
      }
    }
  }
  let isLagging = false;
  for (const { now, home, lag } of sites) {
    lag.x = now.x - home.x;
    lag.y = now.y - home.y;
    isLagging ||= lag.x !== 0 || lag.y !== 0;
  }
  if (isLagging) separate(sites, context);
}

function limitTurn(a: Site, b: Site, { settings, seconds, shortSide }: Context): boolean {
  const oldX = b.previous.x - a.previous.x;
  const oldY = b.previous.y - a.previous.y;
  const oldLength = Math.sqrt(oldX * oldX + oldY * oldY);
  const x = b.now.x - a.now.x;
  const y = b.now.y - a.now.y;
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
  a.now.x -= part * (length * unitX - x);
  a.now.y -= part * (length * unitY - y);
  b.now.x += (1 - part) * (length * unitX - x);
  b.now.y += (1 - part) * (length * unitY - y);
  return true;
}

/** Moves sites apart by a hair, or by as much as the digits of a far-flung party call for. */
function separate(sites: readonly Site[], { settings }: Context): void {
  // The plain diagram shrinks distances, and needs some left on screen.
  const precision = settings.balance < 1 ? 1e-5 : 1e-9;
  let hair = 0.01;
  for (const site of sites) hair = Math.max(hair, precision * (Math.abs(site.now.x) + Math.abs(site.now.y)));
  for (let i = 1; i < sites.length; i++) {
    const { now } = sites[i];
    for (let j = 0; j < i; j++) {
      if (Math.abs(now.x - sites[j].now.x) + Math.abs(now.y - sites[j].now.y) >= hair) continue;
      now.x += 2 * hair * Math.cos((i - 1) * GOLDEN_ANGLE);
      now.y += 2 * hair * Math.sin((i - 1) * GOLDEN_ANGLE);
      j = -1;
    }
  }
}
