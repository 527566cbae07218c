import type { Context } from '../context/context.js';
import { InsetSettings, type Settings } from '../options/settings.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { LEAST_WEIGHT, REST } from '../support/tuning.js';
import type { Targets } from '../targets/roster.js';
import { Target, type PreviousFrame } from '../targets/target.js';
import { Grouping } from './grouping.js';
import { sizeInset } from './inset-size.js';
import { Plan, type Group, type Placement } from './plan.js';
import { RectangleLayout } from './rectangles.js';
import { VoronoiLayout } from './voronoi.js';

/** The layout stage: who shares a view, and which part of the screen each has. */
export class Planner {
  readonly plan = new Plan();
  private readonly all = new Refill<Placement>();
  private readonly players = new Refill<Placement>();
  private readonly insets = new Refill<Group>();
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

  update(targets: ReadOnly<Targets>, previous: PreviousFrame, context: Context): ReadOnly<Plan> {
    const { plan, all } = this;
    const { layout } = plan;
    all.count = 0;
    all.add(plan.placements.of(this.partyCentre));
    for (let k = 0; k < targets.all.length; k++) all.add(plan.placements.of(targets.all[k]));
    plan.all = all.toArray();
    for (let k = 0; k < all.count; k++) all.items[k].group = undefined;
    this.share(targets, context);
    plan.isNewScene = plan.players.length > 0;
    for (let k = 0; k < plan.players.length; k++) plan.isNewScene &&= plan.players[k].target.hasTeleported;
    plan.hasJumped = targets.hasJumped || plan.isNewScene;
    plan.isRegrouped = false;
    // Play closes along a parabola, which starts gently and ends by a deadline.
    const before = Math.max(0, targets.restTime - context.seconds - REST.seconds) / REST.seconds;
    const after = Math.max(0, targets.restTime - REST.seconds) / REST.seconds;
    plan.relaxation = after >= 1 ? 1 : 1 - (1 - after * after) / (1 - before * before);
    layout.begin(context);
    this.grouping.update(plan, previous, context);
    layout.finish(context, previous);
    this.addInsets(targets, context);
    plan.spare = this.addSpare(context);
    return plan;
  }

  commit(): void {
    const { all } = this.plan;
    for (let k = 0; k < all.length; k++) {
      all[k].previousGroup = all[k].group;
      all[k].ownGroup.previousSize = all[k].ownGroup.members.count;
    }
  }

  private share({ players: joined }: ReadOnly<Targets>, { settings }: Context): void {
    const { players, plan } = this;
    let spotlit: ReadOnly<Target> | undefined;
    let heaviest = 0;
    for (let k = 0; k < joined.length; k++) {
      if (joined[k].subject === settings.spotlight) spotlit = joined[k];
      heaviest = Math.max(heaviest, joined[k].weight);
    }
    players.count = 0;
    let total = 0;
    for (let k = 0; k < joined.length; k++) {
      const target = joined[k];
      // If nobody has any weight, all are equal.
      if (spotlit ? target !== spotlit : target.weight === 0 && heaviest > 0) continue;
      const placement = plan.placements.of(target);
      placement.site.share = heaviest > 0 ? Math.max(LEAST_WEIGHT, target.weight / heaviest) : 1;
      total += placement.site.share;
      players.add(placement);
    }
    plan.players = players.toArray();
    for (let k = 0; k < players.count; k++) players.items[k].site.share /= total;
  }

  private addInsets(targets: ReadOnly<Targets>, context: Context): void {
    const { insets, plan } = this;
    insets.count = 0;
    for (let k = 0; k < targets.insets.length; k++) {
      const target = targets.insets[k];
      if (!target.inset) continue;
      const placement = plan.placements.of(target);
      placement.order = plan.players.length + target.rank;
      placement.inset = target.inset.settings;
      sizeInset(placement, placement.inset, 1, context);
      insets.add(groupOfOne(placement, placement.inset));
    }
    plan.insets = insets.toArray();
    plan.hasInsets = insets.count > 0;
    for (let k = 0; k < plan.players.length; k++) plan.hasInsets ||= !!plan.players[k].inset;
  }

  /** Under whatever the game draws there, the spare rectangle shows the middle of the party. */
  private addSpare({ projection }: Context): Group | undefined {
    const { players, groups, placements, layout } = this.plan;
    const placement = placements.of(this.partyCentre);
    placement.site.cell.count = 0;
    if (layout !== this.rectangles || this.rectangles.spare.width === 0) return undefined;
    placement.order = -1;
    placement.slot.copy(this.rectangles.spare);
    placement.site.cell.setRect(placement.slot);
    if (groups.length === 1 && players.length > 1) return undefined;
    const { world, point } = this.partyCentre;
    world.clear();
    for (let k = 0; k < players.length; k++) world.add(players[k].target.world);
    world.divide(players.length);
    projection.project(world, point);
    return groupOfOne(placement, this.spareStyle);
  }
}

function groupOfOne(placement: Placement, style: InsetSettings | undefined): Group {
  const group = (placement.group = placement.ownGroup);
  group.members.count = 0;
  group.members.add(placement);
  group.viewport.copy(placement.slot);
  group.centreInViewport();
  group.magnification = placement.magnification;
  group.inset = style;
  return group;
}
