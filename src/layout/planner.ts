import type { Context } from '../context/context.js';
import { InsetSettings, type Settings } from '../options/settings.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { CALM_SPEED, LEAST_WEIGHT } from '../support/tuning.js';
import type { Targets } from '../targets/roster.js';
import { Target, type PreviousFrame } from '../targets/target.js';
import { Grouping } from './grouping.js';
import { sizeInset } from './inset-size.js';
import { Plan, type Group, type Layout, type Placement } from './plan.js';
import { RectangleLayout } from './rectangles.js';
import { VoronoiLayout } from './voronoi.js';

/** The layout stage: who shares a view, and which part of the screen each has. */
export class Planner {
  readonly plan = new Plan();
  private readonly all = new Refill<Placement>();
  private readonly players = new Refill<Placement>();
  private readonly insets = new Refill<Group>();
  private readonly grouping = new Grouping();
  private readonly voronoi = new VoronoiLayout();
  private readonly rectangles = new RectangleLayout();
  private layout: Layout = this.voronoi;
  /** What the spare rectangle follows. */
  private readonly partyCentre = new Target(0, false);
  private spareStyle: InsetSettings | undefined = undefined;

  configure(settings: Settings): void {
    this.layout = settings.layout === 'voronoi' ? this.voronoi : this.rectangles;
    this.rectangles.configure(settings);
    this.spareStyle = new InsetSettings({}, {}, settings.divider);
  }

  update(targets: ReadOnly<Targets>, previous: PreviousFrame, context: Context): ReadOnly<Plan> {
    const { plan, layout, all } = this;
    all.count = 0;
    all.add(plan.placements.of(this.partyCentre));
    for (let k = 0; k < targets.all.length; k++) all.add(plan.placements.of(targets.all[k]));
    plan.all = all.toArray();
    for (let k = 0; k < all.count; k++) all.items[k].group = undefined;
    plan.hasJumped = targets.hasJumped;
    plan.isRegrouped = plan.isTraced = false;
    this.share(targets, context);
    // In a crowd there is less time before players cross.
    const size = Math.sqrt(
      (context.screen.width * context.screen.height * Math.max(4, plan.players.length)) / 4,
    );
    plan.calmStep = CALM_SPEED * size * context.fade;
    this.grouping.update(plan, layout, previous, context);
    layout.finish(plan, previous, context);
    this.addInsets(targets, context);
    plan.spare =
      layout === this.rectangles && this.rectangles.spare.width > 0 ? this.addSpare(context) : undefined;
    return plan;
  }

  commit(): void {
    const { all, isTraced } = this.plan;
    this.voronoi.wasTraced = isTraced;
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
      const group = groupOfOne(plan.placements.of(target), target.inset.settings);
      group.order = plan.players.length + target.rank;
      sizeInset(group, target.inset.settings, 1, context);
      group.centreInViewport();
      insets.add(group);
    }
    plan.insets = insets.toArray();
  }

  /** Under whatever the game draws there, the spare rectangle shows the middle of the party. */
  private addSpare({ projection }: Context): Group {
    const { players, placements } = this.plan;
    const { world, point } = this.partyCentre;
    world.set(0, 0, 0);
    for (let k = 0; k < players.length; k++) {
      const other = players[k].target.world;
      world.x += other.x / players.length;
      world.y += other.y / players.length;
      world.z += other.z / players.length;
    }
    projection.project(world, point);
    const group = groupOfOne(placements.of(this.partyCentre), this.spareStyle);
    group.order = -1;
    group.viewport.copy(this.rectangles.spare);
    group.leader.site.cell.setRect(group.viewport);
    group.centreInViewport();
    return group;
  }
}

function groupOfOne(placement: Placement, style: InsetSettings | undefined): Group {
  const group = (placement.group = placement.ownGroup);
  group.members.count = 0;
  group.members.add(placement);
  group.aimAtMembers();
  group.inset = style;
  return group;
}
