import { MOST_PLAYERS } from '../options/settings.js';
import { mayMerge } from '../party/merging.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import { fit } from './fit.js';
import type { Group } from './group.js';

/** A settled layout, as a function of the groups. */
export interface Layout {
  /** Sets each group's centre and rectangle. It is called again after a group is found not to fit. */
  place(stage: Stage): void;
  /** Ends the update's layout: sets the groups' stands, the seats' cells and the stage's lines. */
  finish(stage: Stage): void;
}

/** A gap inside a group counts for this much of its length, so that like gaps don't take turns to be cut. */
const LOYALTY = 0.6;
const WARY_SECONDS = 4;
const NO_PARENT = -1;

/**
 * Finds who shares a view. It joins the players by their shortest spanning tree, and cuts each group at its
 * widest gap until all fit. So the closest players are the last to be parted.
 */
export class Grouping {
  private readonly groups = new Refill<Group>();
  /** By place in `stage.players`: the tree, the squared gap to each one's parent, and the top of their group. */
  private readonly parents = new Int32Array(MOST_PLAYERS);
  private readonly gaps = new Float64Array(MOST_PLAYERS);
  private readonly tops = new Int32Array(MOST_PLAYERS);
  /** Places, parents first. */
  private readonly order = new Int32Array(MOST_PLAYERS);
  private readonly groupOfTop: (Group | undefined)[] = Array.from({ length: MOST_PLAYERS });

  update(stage: Stage, layout: Layout): void {
    this.span(stage);
    for (let wasCut = true; wasCut;) {
      this.collect(stage);
      layout.place(stage);
      wasCut = false;
      for (let k = 0; k < stage.groups.length; k++) {
        const group = stage.groups[k];
        if ((fit(group, stage) && isClique(group, stage)) || group.members.count === 1) continue;
        this.cutWidestGap(group, stage);
        wasCut = true;
      }
    }
    for (let k = 0; k < stage.groups.length; k++) {
      const group = stage.groups[k];
      group.isNew = !group.wasTogether || group.leader.formerGroup?.formerSize !== group.members.count;
      stage.isRegrouped ||= group.isNew;
    }
    for (let k = 0; k < stage.players.length; k++) {
      const seat = stage.players[k];
      const hasSplit =
        seat.group && seat.formerGroup && seat.group.members.count < seat.formerGroup.formerSize;
      seat.wariness = hasSplit ? 1 : Math.max(0, seat.wariness - stage.seconds / WARY_SECONDS);
    }
  }

  /** Prim's algorithm, over the pairs that could share a view. */
  private span(stage: Stage): void {
    const { parents, gaps, order } = this;
    const { players, settings, screen } = stage;
    // A gap wider than any view could span is cut without a trial.
    const mayZoom = !settings.isVoronoi || settings.camera.smallViewZoomOut > 0 || !stage.isFlat;
    const reach = mayZoom ? 1e9 : settings.camera.maxZoomOut;
    for (let k = 0; k < players.length; k++) {
      order[k] = k;
      parents[k] = NO_PARENT;
      gaps[k] = Infinity;
    }
    for (let done = 1; done < players.length && settings.merge; done++) {
      const last = order[done - 1];
      const a = players[last];
      let nearest = done;
      for (let k = done; k < players.length; k++) {
        const place = order[k];
        const b = players[place];
        const dx = a.point.x - b.point.x;
        const dy = a.point.y - b.point.y;
        const isNear = Math.abs(dx) < screen.width * reach && Math.abs(dy) < screen.height * reach;
        if (isNear && isLinked(a, b, stage)) {
          const loyalty = a.formerGroup && a.formerGroup === b.formerGroup ? LOYALTY * LOYALTY : 1;
          const gap = loyalty * (dx * dx + dy * dy + (a.point.z - b.point.z) ** 2);
          if (gap < gaps[place]) {
            gaps[place] = gap;
            parents[place] = last;
          }
        }
        if (gaps[place] < gaps[order[nearest]]) nearest = k;
      }
      const next = order[nearest];
      order[nearest] = order[done];
      order[done] = next;
    }
  }

  private collect(stage: Stage): void {
    const { parents, order, tops, groups, groupOfTop } = this;
    const { players } = stage;
    for (let k = 0; k < players.length; k++) {
      const place = order[k];
      tops[place] = parents[place] === NO_PARENT ? place : tops[parents[place]];
      groupOfTop[k] = undefined;
    }
    groups.count = 0;
    for (let k = 0; k < players.length; k++) {
      const seat = players[k];
      const group = (groupOfTop[tops[k]] ??= seat.ownGroup);
      if (group.leader === seat) {
        groups.add(group);
        group.members.count = 0;
      }
      group.members.add(seat);
      seat.group = group;
    }
    stage.groups = groups.toArray();
    for (let k = 0; k < stage.groups.length; k++) summarize(stage.groups[k]);
  }

  private cutWidestGap(group: Group, { players }: Stage): void {
    const { parents, gaps } = this;
    let widest = NO_PARENT;
    for (let k = 0; k < players.length; k++) {
      if (players[k].group !== group || parents[k] === NO_PARENT) continue;
      if (widest === NO_PARENT || gaps[k] > gaps[widest]) widest = k;
    }
    parents[widest] = NO_PARENT;
  }
}

/** Rivals may be joined through someone who is a friend to both. */
function isClique({ members }: Group, { settings }: Stage): boolean {
  for (let i = 1; i < members.count && settings.camera.canMerge; i++) {
    for (let j = 0; j < i; j++) if (!mayMerge(members.items[j], members.items[i], settings)) return false;
  }
  return true;
}

function isLinked(a: Seat, b: Seat, { settings }: Stage): boolean {
  if (!mayMerge(a, b, settings)) return false;
  if (!settings.byDistance) return true;
  const squared = (a.world.x - b.world.x) ** 2 + (a.world.y - b.world.y) ** 2 + (a.world.z - b.world.z) ** 2;
  // With no history, players between the two distances start out together.
  const isApart = a.formerGroup !== b.formerGroup;
  return isApart ? squared < settings.mergeDistance ** 2 : squared <= settings.splitDistance ** 2;
}

function summarize(group: Group): void {
  const { members, leader } = group;
  group.weight = 0;
  group.wasTogether = true;
  for (let k = 0; k < members.count; k++) {
    const { site, formerGroup } = members.items[k];
    group.weight += site.share;
    group.wasTogether &&= formerGroup === leader.formerGroup;
  }
  group.setMean();
  group.magnification = 1;
  group.inset = undefined;
}
