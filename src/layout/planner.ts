import type { Context } from '../context/context.js';
import { InsetSettings, type Settings } from '../options/settings.js';
import { clear } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { LEAST_WEIGHT, REST } from '../support/tuning.js';
import type { Targets } from '../targets/roster.js';
import { Target } from '../targets/target.js';
import { Grouping } from './grouping.js';
import { sizeInset } from './inset-size.js';
import { Plan, type Group, type Placement } from './plan.js';
import { RectangleLayout } from './rectangles.js';
import { VoronoiLayout } from './voronoi.js';

/** The layout stage: who shares a view, and which part of the screen each has. */
export class Planner {
  readonly plan = new Plan();
  private readonly grouping = new Grouping();
  private readonly voronoi = new VoronoiLayout(this.plan);
  private readonly rectangles = new RectangleLayout(this.plan);
  /** What the spare rectangle follows. */
  private readonly partyCentre = new Target(0, false);
  private spareStyle: InsetSettings | undefined = undefined;

  configure(settings: Settings): void {
    this.plan.layout = settings.layout === 'voronoi' ? this.voronoi : this.rectangles;
    this.rectangles.configure(settings);
    this.spareStyle = new InsetSettings({}, {}, settings.divider);
  }

  update(context: Context, targets: ReadOnly<Targets>): ReadOnly<Plan> {
    const { plan } = this;
    const { layout, all } = plan;
    clear(all);
    all.push(plan.placements.of(this.partyCentre));
    for (const target of targets.all) all.push(plan.placements.of(target));
    for (const placement of all) {
      placement.group = undefined;
      placement.waited = placement.isWaiting ? placement.waited + context.seconds : 0;
      placement.isWaiting = false;
    }
    this.share(context, targets);
    plan.isNewScene = plan.players.length > 0;
    for (const { target } of plan.players) plan.isNewScene &&= target.hasTeleported;
    plan.hasJumped = targets.hasJumped || plan.isNewScene;
    plan.isRegrouped = false;
    plan.isAligned = targets.isAligned;
    plan.hasFocus = targets.focuses.length > 0;
    // Play closes along a parabola, which starts gently and ends by a deadline.
    const before = Math.max(0, targets.restTime - context.seconds - REST.seconds) / REST.seconds;
    const after = Math.max(0, targets.restTime - REST.seconds) / REST.seconds;
    plan.relaxation = after >= 1 ? 1 : 1 - (1 - after * after) / (1 - before * before);
    layout.begin(context);
    this.grouping.update(context, plan);
    layout.finish(context);
    this.addInsets(context, targets);
    plan.spare = this.addSpare();
    return plan;
  }

  commit(): void {
    const { all } = this.plan;
    for (const placement of all) {
      placement.previousGroup = placement.group;
      placement.ownGroup.previousSize = placement.ownGroup.members.length;
    }
  }

  private share({ settings }: Context, { players: joined }: ReadOnly<Targets>): void {
    const { plan } = this;
    const { players, sites } = plan;
    let spotlit: ReadOnly<Target> | undefined;
    let heaviest = 0;
    for (const player of joined) {
      if (player.subject === settings.spotlight) spotlit = player;
      heaviest = Math.max(heaviest, player.weight);
    }
    clear(players);
    clear(sites);
    let total = 0;
    for (const target of joined) {
      // If nobody has any weight, all are equal.
      if (spotlit ? target !== spotlit : target.weight === 0 && heaviest > 0) continue;
      const placement = plan.placements.of(target);
      placement.site.share = heaviest > 0 ? Math.max(LEAST_WEIGHT, target.weight / heaviest) : 1;
      total += placement.site.share;
      players.push(placement);
      sites.push(placement.site);
    }
    for (const site of sites) site.share /= total;
  }

  private addInsets(context: Context, targets: ReadOnly<Targets>): void {
    const { plan } = this;
    const { insets } = plan;
    clear(insets);
    for (const target of targets.insets) {
      if (!target.inset) continue;
      const placement = plan.placements.of(target);
      placement.order = plan.players.length + target.rank;
      placement.inset = target.inset.settings;
      sizeInset(context, placement, placement.inset, 1);
      insets.push(groupOfOne(placement, placement.inset));
    }
    plan.hasInsets = insets.length > 0;
    for (const player of plan.players) plan.hasInsets ||= !!player.inset;
  }

  /** Under whatever the game draws there, the spare rectangle shows the middle of the party. */
  private addSpare(): Group | undefined {
    const { players, groups, placements, layout } = this.plan;
    const placement = placements.of(this.partyCentre);
    placement.site.cell.count = 0;
    if (layout !== this.rectangles || this.rectangles.spare.width === 0) return undefined;
    placement.order = -1;
    placement.slot.copy(this.rectangles.spare);
    placement.site.cell.setRect(placement.slot);
    if (groups.length === 1 && players.length > 1) return undefined;
    const { world } = this.partyCentre;
    world.clear();
    for (const { target } of players) world.add(target.world);
    world.divide(players.length);
    return groupOfOne(placement, this.spareStyle);
  }
}

function groupOfOne(placement: Placement, style: InsetSettings | undefined): Group {
  const group = (placement.group = placement.ownGroup);
  clear(group.members);
  group.members.push(placement);
  group.viewport.copy(placement.slot);
  group.centreInViewport();
  group.magnification = placement.magnification;
  group.inset = style;
  return group;
}
