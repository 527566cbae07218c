import type { Context } from '../context/context.js';
import { MOST_PLAYERS } from '../options/settings.js';
import { Refill } from '../support/lists.js';
import { mayMerge, type PreviousFrame } from '../targets/target.js';
import { fit } from './fit.js';
import type { Group, Placement, Plan } from './plan.js';

const NO_PARENT = -1;

/**
 * Finds who shares a view. It joins the players by their shortest spanning tree, and cuts each group at its
 * widest gap until all fit. So the closest players are the last to be parted.
 */
export class Grouping {
  private readonly groups = new Refill<Group>();
  /** By place in `plan.players`: the tree, the gap to each one's parent, and the top of their group. */
  private readonly parents = new Int32Array(MOST_PLAYERS);
  private readonly gaps = new Float64Array(MOST_PLAYERS);
  private readonly tops = new Int32Array(MOST_PLAYERS);
  /** Places, parents first. */
  private readonly order = new Int32Array(MOST_PLAYERS);
  private readonly groupOfTop: (Group | undefined)[] = Array.from({ length: MOST_PLAYERS });

  update(plan: Plan, previous: PreviousFrame, context: Context): void {
    const { layout } = plan;
    this.span(plan, context);
    for (let k = 0; k < plan.players.length; k++) plan.players[k].ownGroup.isFinal = false;
    for (let wasCut = true; wasCut;) {
      this.collect(plan);
      layout.place(context, previous);
      wasCut = false;
      for (let k = 0; k < plan.groups.length; k++) {
        const group = plan.groups[k];
        if (group.isFinal) continue;
        const isAlone = group.members.count === 1;
        const mayShare = isAlone || (layout.accepts(group, context) && isClique(group, context));
        group.isFinal = mayShare && (fit(group, plan, context) || isAlone);
        if (group.isFinal) continue;
        this.cutWidestGap(group, plan);
        wasCut = true;
      }
    }
    for (let k = 0; k < plan.groups.length; k++) {
      const group = plan.groups[k];
      group.isNew = !group.wasTogether || group.leader.previousGroup?.previousSize !== group.members.count;
      plan.isRegrouped ||= group.isNew;
    }
  }

  /** Prim's algorithm, over the pairs that could share a view. */
  private span({ players, layout }: Plan, context: Context): void {
    const { parents, gaps, order } = this;
    const { settings, screen } = context;
    // A gap wider than any view could span is cut without a trial.
    const mayZoom =
      settings.hasOwnCameras || settings.camera.smallViewZoomOut > 0 || context.projection.depthScale > 0;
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
        const dx = a.target.point.x - b.target.point.x;
        const dy = a.target.point.y - b.target.point.y;
        const isNear = Math.abs(dx) < screen.width * reach && Math.abs(dy) < screen.height * reach;
        if (isNear && isLinked(a, b, context)) {
          const gap =
            layout.linkCost(a, b) *
            Math.sqrt(dx * dx + dy * dy + (a.target.point.z - b.target.point.z) ** 2 + 1);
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

  private collect(plan: Plan): void {
    const { parents, order, tops, groups, groupOfTop } = this;
    const { players } = plan;
    for (let k = 0; k < players.length; k++) {
      const place = order[k];
      tops[place] = parents[place] === NO_PARENT ? place : tops[parents[place]];
      groupOfTop[k] = undefined;
    }
    groups.count = 0;
    for (let k = 0; k < players.length; k++) {
      const player = players[k];
      const group = (groupOfTop[tops[k]] ??= player.ownGroup);
      if (group.leader === player) groups.add(group);
      if (group.isFinal) continue;
      if (group.leader === player) group.members.count = 0;
      group.members.add(player);
      player.group = group;
    }
    plan.groups = groups.toArray();
    for (let k = 0; k < plan.groups.length; k++) if (!plan.groups[k].isFinal) summarize(plan.groups[k]);
  }

  private cutWidestGap(group: Group, { players }: Plan): void {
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
function isClique({ members }: Group, { settings }: Context): boolean {
  for (let i = 1; i < members.count && settings.camera.canMerge; i++) {
    for (let j = 0; j < i; j++)
      if (!mayMerge(members.items[j].target, members.items[i].target, settings)) return false;
  }
  return true;
}

function isLinked(a: Placement, b: Placement, { settings }: Context): boolean {
  if (!mayMerge(a.target, b.target, settings)) return false;
  if (!settings.byDistance) return true;
  const here = a.target.world;
  const there = b.target.world;
  const squared = (here.x - there.x) ** 2 + (here.y - there.y) ** 2 + (here.z - there.z) ** 2;
  // With no history, players between the two distances start out together.
  const isApart = a.previousGroup !== b.previousGroup;
  return isApart ? squared < settings.mergeDistance ** 2 : squared <= settings.splitDistance ** 2;
}

function summarize(group: Group): void {
  const { members, leader } = group;
  group.weight = 0;
  group.wasTogether = true;
  for (let k = 0; k < members.count; k++) {
    const { site, previousGroup } = members.items[k];
    group.weight += site.share;
    group.wasTogether &&= previousGroup === leader.previousGroup;
  }
  group.aimAtMembers();
}
