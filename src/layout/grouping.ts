import type { Context } from '../context/context.js';
import { clear } from '../support/lists.js';
import { PATIENCE } from '../support/tuning.js';
import { areAlike } from '../targets/headings.js';
import { fit } from './fit.js';
import type { Group, Placement, Plan } from './plan.js';

/**
 * Finds who shares a view. It joins the players by their shortest spanning tree, and cuts each group at its
 * widest gap until all fit. So the closest players are the last to be parted.
 */
export class Grouping {
  /** The players, parents first. */
  private readonly order: Placement[] = [];

  update(context: Context, plan: Plan): void {
    const { layout } = plan;
    this.span(context, plan);
    for (let wasCut = true; wasCut;) {
      this.collect(context, plan);
      layout.place(context);
      wasCut = false;
      for (const group of plan.groups) {
        if (group.isFinal) continue;
        const isAlone = group.members.length === 1;
        const mayShare = isAlone || (layout.accepts(context, group) && isClique(context, group));
        group.isFinal = mayShare && (fit(context, group, plan) ? isAlone || hasWaited(group, plan) : isAlone);
        if (group.isFinal) continue;
        cutWidestGap(group);
        wasCut = true;
      }
    }
    for (const group of plan.groups) {
      group.isNew = !group.wasTogether || group.leader.previousGroup?.previousSize !== group.members.length;
      plan.isRegrouped ||= group.isNew;
    }
  }

  /** Prim's algorithm, over the pairs that could share a view. */
  private span(context: Context, { players, layout, hasFocus }: Plan): void {
    const { order } = this;
    const { settings, screen } = context;
    // A gap wider than any view could span is cut without a trial.
    const mayZoom =
      settings.hasSlots || hasFocus || settings.smallViewZoomOut > 0 || context.projection.depthScale > 0;
    const reach = mayZoom ? 1e9 : settings.maxZoomOut;
    clear(order);
    for (const player of players) {
      order.push(player);
      player.parent = undefined;
      player.gap = Infinity;
      player.ownGroup.isFinal = false;
    }
    for (let done = 1; done < order.length && (settings.merge || hasFocus); done++) {
      const a = order[done - 1];
      let nearest = done;
      for (let k = done; k < order.length; k++) {
        const b = order[k];
        const dx = a.target.point.x - b.target.point.x;
        const dy = a.target.point.y - b.target.point.y;
        const isNear = Math.abs(dx) < screen.width * reach && Math.abs(dy) < screen.height * reach;
        if (isNear && isLinked(context, a, b)) {
          const gap =
            layout.linkCost(a, b) *
            Math.sqrt(dx * dx + dy * dy + (a.target.point.z - b.target.point.z) ** 2 + 1);
          if (gap < b.gap) {
            b.gap = gap;
            b.parent = a;
          }
        }
        if (b.gap < order[nearest].gap) nearest = k;
      }
      const next = order[nearest];
      order[nearest] = order[done];
      order[done] = next;
    }
  }

  private collect(context: Context, { players, groups }: Plan): void {
    for (const player of this.order) {
      player.root = player.parent?.root ?? player;
      player.rootGroup = undefined;
    }
    clear(groups);
    for (const player of players) {
      const group = (player.root.rootGroup ??= player.ownGroup);
      if (group.leader === player) groups.push(group);
      if (group.isFinal) continue;
      if (group.leader === player) {
        clear(group.members);
        group.weight = 0;
        group.wasTogether = true;
      }
      player.group = group;
      group.members.push(player);
      group.weight += player.site.share;
      group.wasTogether &&= player.previousGroup === group.leader.previousGroup;
    }
    for (const group of groups) if (!group.isFinal) group.aimAtMembers(context);
  }
}

function cutWidestGap({ members, leader }: Group): void {
  let widest = leader;
  for (const member of members)
    if (member.parent && (!widest.parent || member.gap > widest.gap)) widest = member;
  widest.parent = undefined;
}

/** Rivals, or two who look different ways, may be joined through someone who suits both. */
function isClique(context: Context, { members }: Group): boolean {
  const mayDiffer = context.settings.canMerge || members[0].target.orientation.company;
  for (let i = 1; i < members.length && mayDiffer; i++) {
    for (let j = 0; j < i; j++) if (!mayMerge(context, members[j], members[i])) return false;
  }
  return true;
}

function mayMerge({ settings }: Context, { target: a, previousGroup }: Placement, other: Placement): boolean {
  const b = other.target;
  const { canMerge } = settings;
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

function isLinked(context: Context, a: Placement, b: Placement): boolean {
  const { settings } = context;
  if (!mayMerge(context, a, b)) return false;
  if (!settings.byDistance) return true;
  const here = a.target.world;
  const there = b.target.world;
  const squared = (here.x - there.x) ** 2 + (here.y - there.y) ** 2 + (here.z - there.z) ** 2;
  // With no history, players between the two distances start out together.
  const isApart = a.previousGroup !== b.previousGroup;
  return isApart ? squared < settings.mergeDistance ** 2 : squared <= settings.splitDistance ** 2;
}
