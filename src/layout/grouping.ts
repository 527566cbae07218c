import type { Context } from '../context/context.js';
import { MOST_PLAYERS } from '../options/settings.js';
import { clear } from '../support/lists.js';
import { PATIENCE } from '../support/tuning.js';
import { areAlike } from '../targets/headings.js';
import type { PreviousFrame } from '../targets/target.js';
import { fit } from './fit.js';
import type { Group, Placement, Plan } from './plan.js';

const NO_PARENT = -1;

/**
 * Finds who shares a view. It joins the players by their shortest spanning tree, and cuts each group at its
 * widest gap until all fit. So the closest players are the last to be parted.
 */
export class Grouping {
  /** By place in `plan.players`: the tree, the gap to each one's parent, and the top of their group. */
  private readonly parents: number[] = [];
  private readonly gaps = new Float64Array(MOST_PLAYERS);
  private readonly tops: number[] = [];
  /** Places, parents first. */
  private readonly order: number[] = [];
  private readonly groupOfTop: (Group | undefined)[] = [];

  update(plan: Plan, previous: PreviousFrame, context: Context): void {
    const { layout } = plan;
    this.span(plan, context);
    for (const player of plan.players) player.ownGroup.isFinal = false;
    for (let wasCut = true; wasCut;) {
      this.collect(plan, context);
      layout.place(context, previous);
      wasCut = false;
      for (const group of plan.groups) {
        if (group.isFinal) continue;
        const isAlone = group.members.length === 1;
        const mayShare = isAlone || (layout.accepts(group, context) && isClique(group, context));
        group.isFinal = mayShare && (fit(group, plan, context) ? isAlone || hasWaited(group, plan) : isAlone);
        if (group.isFinal) continue;
        this.cutWidestGap(group, plan);
        wasCut = true;
      }
    }
    for (const group of plan.groups) {
      group.isNew = !group.wasTogether || group.leader.previousGroup?.previousSize !== group.members.length;
      plan.isRegrouped ||= group.isNew;
    }
  }

  /** Prim's algorithm, over the pairs that could share a view. */
  private span({ players, layout, hasFocus }: Plan, context: Context): void {
    const { parents, gaps, order } = this;
    const { settings, screen } = context;
    // A gap wider than any view could span is cut without a trial.
    const mayZoom =
      settings.hasSlots ||
      hasFocus ||
      settings.camera.smallViewZoomOut > 0 ||
      context.projection.depthScale > 0;
    const reach = mayZoom ? 1e9 : settings.camera.maxZoomOut;
    for (let k = 0; k < players.length; k++) {
      order[k] = k;
      parents[k] = NO_PARENT;
      gaps[k] = Infinity;
    }
    for (let done = 1; done < players.length && (settings.merge || hasFocus); done++) {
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

  private collect(plan: Plan, context: Context): void {
    const { parents, order, tops, groupOfTop } = this;
    const { players, groups } = plan;
    for (let k = 0; k < players.length; k++) {
      const place = order[k];
      tops[place] = parents[place] === NO_PARENT ? place : tops[parents[place]];
      groupOfTop[k] = undefined;
    }
    clear(groups);
    for (let k = 0; k < players.length; k++) {
      const player = players[k];
      const group = (groupOfTop[tops[k]] ??= player.ownGroup);
      if (group.leader === player) groups.push(group);
      if (group.isFinal) continue;
      if (group.leader === player) clear(group.members);
      group.members.push(player);
      player.group = group;
    }
    for (const group of plan.groups) if (!group.isFinal) summarize(group, context);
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

/** Rivals, or two who look different ways, may be joined through someone who suits both. */
function isClique({ members }: Group, context: Context): boolean {
  const mayDiffer = context.settings.camera.canMerge || members[0].target.orientation.company;
  for (let i = 1; i < members.length && mayDiffer; i++) {
    for (let j = 0; j < i; j++) if (!mayMerge(members[j], members[i], context)) return false;
  }
  return true;
}

function mayMerge({ target: a, previousGroup }: Placement, other: Placement, { settings }: Context): boolean {
  const b = other.target;
  const { canMerge } = settings.camera;
  const isOwn = a.orientation.ownCamera ?? b.orientation.ownCamera;
  if (isOwn || !a.bounds.equals(b.bounds)) return false;
  if (a.orientation.company > 0 && !areAlike(a, b, !!previousGroup && previousGroup === other.previousGroup))
    return false;
  if (a.focus && a.focus === b.focus) return true;
  return settings.merge && (!canMerge || canMerge(a.subject as never, b.subject as never));
}

/** Headings swing to and fro, so those who have their own merge only once they have been fit to for a while. */
function hasWaited({ members, wasTogether }: Group, { hasJumped }: Plan): boolean {
  let isReady = true;
  for (let k = 0; k < members.length && !wasTogether && !hasJumped; k++) {
    const member = members[k];
    member.isWaiting = member.target.orientation.isSteered;
    isReady &&= !member.isWaiting || member.waited >= PATIENCE;
  }
  return isReady;
}

function isLinked(a: Placement, b: Placement, context: Context): boolean {
  const { settings } = context;
  if (!mayMerge(a, b, context)) return false;
  if (!settings.byDistance) return true;
  const here = a.target.world;
  const there = b.target.world;
  const squared = (here.x - there.x) ** 2 + (here.y - there.y) ** 2 + (here.z - there.z) ** 2;
  // With no history, players between the two distances start out together.
  const isApart = a.previousGroup !== b.previousGroup;
  return isApart ? squared < settings.mergeDistance ** 2 : squared <= settings.splitDistance ** 2;
}

function summarize(group: Group, context: Context): void {
  const { members, leader } = group;
  group.weight = 0;
  group.wasTogether = true;
  for (const { site, previousGroup } of members) {
    group.weight += site.share;
    group.wasTogether &&= previousGroup === leader.previousGroup;
  }
  group.aimAtMembers(context);
}
