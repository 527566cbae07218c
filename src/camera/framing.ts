import { Vector3 } from '../geometry/vector.js';
import type { Group } from '../layout/group.js';
import { Walls } from '../layout/walls.js';
import { MOST_KEPT } from '../options/camera-settings.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Fence } from './fence.js';
import type { Lens } from './lens.js';

/** A thing lets go of a view by the time that it is this many times as far as the view could frame. */
const LETTING_GO = 1.6;
/** The part of a transition over which a grip is smoothed, so that it doesn't kick when it turns round. */
const SOFTNESS = 0.25;

const walls = new Walls();
const fence = new Fence();
/** From the members' mean to the point to aim at. */
const lead = new Vector3();
const pull = new Vector3();

/**
 * Moves a settled group's aim off the middle of its members: to follow them loosely, to keep things in frame,
 * and to stay in the level. It comes after grouping, so a lag never splits a party, and has only the room left over.
 */
export function frameGroup(group: Group, things: readonly Seat[], lens: Lens, stage: Stage): void {
  const { leader, members } = group;
  if (!leader.isPlayer || leader.ownCamera) return;
  group.setMean();
  setLead(group, lens, stage);
  if (things.length > 0) keepInFrame(group, things, stage);
  if (lead.x !== 0 || lead.y !== 0 || lead.z !== 0) applyLead(group, stage);
  const isFenced = stage.isFlat && leader.level.isSet;
  // Walls hold the camera where it is, which may be behind where the layout wants it.
  if (isFenced) group.centre.copy(group.stand);
  group.setGoals(stage);
  if (!isFenced) return;
  group.keepInLevel(fence, stage);
  for (let m = 0; m < members.count; m++) {
    const seat = members.items[m];
    walls.load(seat, group, stage);
    for (let k = 0; k < 4; k++) {
      const { x, y } = fence.normals[k];
      const edge = walls.planes[k];
      const toEdge = edge.offset - edge.x * seat.goal.x - edge.y * seat.goal.y;
      const toWall =
        fence.distances[k] - x * (seat.goal.x - leader.goal.x) - y * (seat.goal.y - leader.goal.y);
      seat.margin = Math.min(seat.margin, toWall, toEdge);
      seat.edgeMargin = Math.min(seat.edgeMargin, toWall, toEdge);
    }
  }
}

function setLead({ members, leader }: Group, lens: Lens, stage: Stage): void {
  lead.set(0, 0, 0);
  pull.set(0, 0, 0);
  for (let m = 0; m < members.count; m++) {
    const { follower, world } = members.items[m];
    lead.x += follower.lead.x / members.count;
    lead.y += follower.lead.y / members.count;
    lead.z += follower.lead.z / members.count;
    pull.x += world.x / members.count;
    pull.y += world.y / members.count;
    pull.z += world.z / members.count;
  }
  if (!stage.isFlat && leader.level.isSet) {
    const { limits } = leader.level;
    lead.x = Math.max(limits[0] - pull.x, Math.min(limits[1] - pull.x, lead.x));
    lead.y = Math.max(limits[2] - pull.y, Math.min(limits[3] - pull.y, lead.y));
    lead.z = Math.max(limits[4] - pull.z, Math.min(limits[5] - pull.z, lead.z));
  }
  if (!stage.isFlat) return lens.project(lead, lead);
  const { axisX, axisY } = leader;
  const x = lead.x * stage.pixelsPerUnit;
  const y = lead.y * stage.pixelsPerUnit;
  lead.x = x * axisX.x + y * axisY.x;
  lead.y = x * axisX.y + y * axisY.y;
}

/** Aims halfway to the things in reach, and zooms out for them as far as is allowed. */
function keepInFrame(group: Group, things: readonly Seat[], stage: Stage): void {
  const { mean, centre, members, leader } = group;
  walls.load(leader, group, stage);
  let spread = 0;
  for (let m = 0; m < members.count; m++) {
    const { point } = members.items[m];
    spread = Math.max(spread, Math.sqrt((point.x - mean.x) ** 2 + (point.y - mean.y) ** 2));
  }
  pull.set(0, 0, 0);
  let total = 0;
  // Points are along the shared camera's axes, from which a player's own may be turned.
  const cosine = Math.cos(leader.turn);
  const sine =
    Math.sin(leader.turn) * Math.sign(leader.axisX.x * leader.axisY.y - leader.axisX.y * leader.axisY.x);
  for (let t = 0; t < things.length; t++) {
    const across = (things[t].point.x - mean.x) / 2;
    const down = (things[t].point.y - mean.y) / 2;
    const x = cosine * across + sine * down;
    const y = cosine * down - sine * across;
    const z = (things[t].point.z - mean.z) / 2;
    // The dolly at which the view has room for the thing on one side, and the members on the other.
    let dolly = 2 * Math.abs(z) * stage.depthScale;
    for (let k = 0; k < walls.count; k++) {
      const wall = walls.planes[k];
      const free = Math.max(1, wall.offset - wall.x * centre.x - wall.y * centre.y - 2 * leader.margin);
      const along = wall.x * x + wall.y * y;
      const near = Math.abs(z) * stage.foreshortening;
      dolly = Math.max(
        dolly,
        near + (group.magnification * Math.max(along, Math.min(-2 * along, spread - along))) / free,
      );
    }
    const wanted = Math.max(0, Math.min(1, (LETTING_GO - dolly / group.mostDolly) / (LETTING_GO - 1)));
    // A thin view gains and loses a thing quickly, but takes hold and lets go in the time of a transition.
    const hasHistory = leader.formerGroup && !stage.isReshaped && stage.fade < 1;
    const old = hasHistory ? leader.grips[MOST_KEPT + t] : wanted;
    const ramp = Math.max(old - stage.fade, Math.min(old + stage.fade, wanted));
    const late = hasHistory ? (leader.grips[t] - ramp) * Math.exp(-stage.fade / SOFTNESS) : 0;
    const grip = Math.abs(late) < 1e-6 ? ramp : ramp + late;
    for (let m = 0; m < members.count; m++) {
      members.items[m].grips[t] = grip;
      members.items[m].grips[MOST_KEPT + t] = ramp;
    }
    pull.x += grip * x;
    pull.y += grip * y;
    pull.z += grip * z;
    total += grip;
    group.dolly = Math.max(group.dolly, grip * Math.min(dolly, group.mostDolly));
  }
  lead.x += pull.x / Math.max(1, total);
  lead.y += pull.y / Math.max(1, total);
  lead.z += pull.z / Math.max(1, total);
}

/** Adds as much of the lead as leaves each member their margin. */
function applyLead(group: Group, stage: Stage): void {
  const { mean, centre, members, dolly, magnification } = group;
  let part = 1;
  for (let m = 0; m < members.count; m++) {
    const seat = members.items[m];
    const x = seat.point.x - mean.x;
    const y = seat.point.y - mean.y;
    const z = seat.point.z - mean.z;
    // Nor does the camera come within a quarter of its distance of them.
    if (lead.z > 0)
      part = Math.min(part, (0.75 * dolly + z * stage.depthScale) / (lead.z * stage.depthScale));
    walls.load(seat, group, stage);
    for (let k = 0; k < walls.count; k++) {
      const wall = walls.planes[k];
      // Multiplied through by the depth, staying behind a wall is linear in the lead.
      const free = wall.offset - wall.x * centre.x - wall.y * centre.y - seat.margin;
      const room = free * (dolly + z * stage.foreshortening) - magnification * (wall.x * x + wall.y * y);
      const cost = free * lead.z * stage.foreshortening - magnification * (wall.x * lead.x + wall.y * lead.y);
      if (cost > 0) part = Math.min(part, room / cost);
    }
  }
  part = Math.max(0, part);
  mean.x += part * lead.x;
  mean.y += part * lead.y;
  mean.z += part * lead.z;
}
