import { Fence, slantOf } from '../camera/fence.js';
import { snapToPixels } from '../camera/pixel-snap.js';
import type { Shakes } from '../camera/shakes.js';
import type { Stage } from '../stage.js';
import type { Refill } from '../support/lists.js';
import type { Shot } from './shot.js';

/** In pixels. */
const HAIR = 0.02;
/** The part of a change of layout, at its end, in which a camera is brought back inside the level. */
const LAST_STRETCH = 0.03;

const fence = new Fence();

/** The last touches to each camera, before the screen is cut: shaking, snapping, and keeping to the level. */
export function trimShots(shots: Refill<Shot>, shakes: Shakes, stage: Stage): void {
  const snaps = stage.settings.pixelSize > 0;
  for (let k = 0; k < shots.count; k++) {
    const shot = shots.items[k];
    shot.trim.clear();
    shot.nudge.clear();
    if (!shot.group) continue;
    if (shakes.isActive) shakes.shake(shot, stage);
    if (shakes.isActive) shot.retrim(stage);
    if (snaps) snapToPixels(shots, k, stage);
    if (snaps) shot.retrim(stage);
    if (stage.isFlat && shot.leader.level.isSet) confine(shot, stage);
  }
  for (let k = 1; k < stage.players.length; k++) standApart(k, stage);
}

/** No line passes between two players on one spot, as where both are pushed into a corner. So one moves by a hair. */
function standApart(index: number, stage: Stage): void {
  const { players, screen } = stage;
  const { stand, shot } = players[index];
  for (let k = 0, tries = 0; shot && k < index && tries < players.length; k++) {
    const other = players[k];
    if (other.shot === shot || Math.abs(other.stand.x - stand.x) + Math.abs(other.stand.y - stand.y) >= HAIR)
      continue;
    shot.shift.x += (stand.x < 0.4 * screen.width ? 2 : -2) * HAIR;
    shot.retrim(stage);
    tries++;
    k = -1;
  }
}

/**
 * The settled layout keeps to the level, but a camera that is shaken, or behind its group's, may not. In the midst
 * of a change of layout there is no telling what a view will cover, so it is cut to the level instead.
 */
function confine(shot: Shot, stage: Stage): void {
  const { group, members } = shot;
  // A view that shows the outside anyway may have set out from a camera that this would push.
  const isLoose = shot.isFloating || shot.overflow > 0;
  const toGo = isLoose ? shot.ease.progress : stage.reshaping;
  // A turned view can't keep to the level exactly, so its group's camera has the last word.
  const firmness = (1 - Math.min(1, toGo / LAST_STRETCH)) * (1 - slantOf(shot.leader));
  if (!group || firmness === 0) return;
  fence.load(members, shot, true, stage);
  // Until a merge is done, a shot has only its own cells, however much its group will have.
  const isPart = stage.settings.isVoronoi && members.count < group.members.count;
  fence.solveView(group, members, group.isCells || isPart, 'stand');
  const x = firmness * fence.nudge.x;
  const y = firmness * fence.nudge.y;
  if (isPart) shot.nudge.x = x;
  if (isPart) shot.nudge.y = y;
  const snaps = stage.settings.pixelSize > 0;
  shot.shift.x += snaps ? Math.sign(x) * Math.ceil(Math.abs(x) - 1e-6) : x;
  shot.shift.y += snaps ? Math.sign(y) * Math.ceil(Math.abs(y) - 1e-6) : y;
  shot.retrim(stage);
}
