import { frameGroup } from '../camera/framing.js';
import type { Lens } from '../camera/lens.js';
import { InsetSettings, type Settings } from '../options/settings.js';
import type { Roster } from '../party/roster.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import type { Group } from './group.js';
import { Grouping } from './grouping.js';
import { InsetPlacer, sizeInset } from './insets.js';
import { RectangleLayout } from './rectangles.js';
import { VoronoiLayout } from './voronoi.js';

/** A player who has a share of the screen has at least this much of the largest one's. */
const LEAST_WEIGHT = 0.01;

/** Screens, in the time of one transition, that four players may be carried. */
const CALM_SPEED = 0.47;

const byPlace = (a: Group, b: Group): boolean => a.place < b.place;

/** Works out the settled layout: the one that the screen would come to if everyone stood still. */
export class Planner {
  private readonly sharers = new Refill<Seat>();
  private readonly grouping = new Grouping();
  private readonly voronoi = new VoronoiLayout();
  private readonly rectangles = new RectangleLayout();
  private readonly placer = new InsetPlacer();
  private spareStyle: InsetSettings | undefined = undefined;

  configure(settings: Settings): void {
    this.rectangles.configure(settings);
    this.spareStyle = new InsetSettings({}, {}, settings.divider);
  }

  plan(roster: Roster, lens: Lens, stage: Stage): void {
    const { isVoronoi } = stage.settings;
    const layout = isVoronoi ? this.voronoi : this.rectangles;
    const { seats, things } = roster;
    for (let k = 0; k < seats.length; k++) seats[k].group = undefined;
    this.share(roster, stage);
    // In a crowd there is less time before players cross.
    const size = Math.sqrt(
      (stage.screen.width * stage.screen.height * Math.max(4, stage.players.length)) / 4,
    );
    stage.calmStep = CALM_SPEED * size * stage.fade;
    this.grouping.update(stage, layout);
    layout.finish(stage);
    if (!isVoronoi) this.voronoi.forget();
    // Insets keep off where the players beneath will really stand, and are framed once they have a place.
    frameGroups(false, things, lens, stage);
    this.placeInsets(roster, stage);
    frameGroups(true, things, lens, stage);
    stage.spare = !isVoronoi && this.rectangles.spare.width > 0 ? roster.spare : undefined;
    if (stage.spare) this.placeSpare(stage.spare, lens, stage);

    for (let k = 0; k < seats.length; k++) {
      const { group, formerGroup, ownGroup } = seats[k];
      stage.isReshaped ||= !group !== !formerGroup;
      if (group !== ownGroup || (isVoronoi && !group.inset)) continue;
      const { rect, formerRect } = group;
      const isSame = rect.x === formerRect.x && rect.y === formerRect.y;
      const hasMoved = !isSame || rect.width !== formerRect.width || rect.height !== formerRect.height;
      stage.isReshaped ||= hasMoved && !stage.isResized;
      formerRect.copy(rect);
    }
  }

  private share({ players }: Roster, stage: Stage): void {
    const { sharers } = this;
    let star: Seat | undefined;
    let heaviest = 0;
    for (let k = 0; k < players.length; k++) {
      const seat = players[k];
      if (seat.subject === stage.settings.spotlight) star = seat;
      heaviest = Math.max(heaviest, seat.weight);
    }
    sharers.count = 0;
    let total = 0;
    for (let k = 0; k < players.length; k++) {
      const seat = players[k];
      // If nobody has any weight, all are equal.
      if (star ? seat !== star : seat.weight === 0 && heaviest > 0) continue;
      seat.site.share = heaviest > 0 ? Math.max(LEAST_WEIGHT, seat.weight / heaviest) : 1;
      total += seat.site.share;
      sharers.add(seat);
    }
    stage.players = sharers.toArray();
    for (let k = 0; k < stage.players.length; k++) stage.players[k].site.share /= total;
  }

  private placeInsets(roster: Roster, stage: Stage): void {
    const { insets } = this.placer;
    insets.count = 0;
    for (let k = 0; k < stage.groups.length; k++) {
      const group = stage.groups[k];
      if (group.inset) insets.add(group);
    }
    for (let k = 0; k < roster.insets.length; k++) {
      const seat = roster.insets[k];
      if (!seat.inset) continue;
      const group = seatAlone(seat, seat.inset.settings);
      group.place = stage.players.length + seat.rank;
      sizeInset(group, seat.inset.settings, stage);
      insets.add(group);
    }
    insets.sort(byPlace);
    if (insets.count > 0) this.placer.place(stage);
  }

  /** Under whatever the game draws there, the spare rectangle shows the middle of the party. */
  private placeSpare(seat: Seat, lens: Lens, { players }: Stage): void {
    seat.world.set(0, 0, 0);
    for (let k = 0; k < players.length; k++) {
      const { world } = players[k];
      seat.world.x += world.x / players.length;
      seat.world.y += world.y / players.length;
      seat.world.z += world.z / players.length;
    }
    lens.project(seat.world, seat.point);
    const group = seatAlone(seat, this.spareStyle);
    group.place = -1;
    group.rect.copy(this.rectangles.spare);
    seat.site.cell.setRect(group.rect);
    group.centreInRect();
    group.stand.copy(group.centre);
    seat.goal.copy(group.centre);
  }
}

function frameGroups(ofInsets: boolean, things: readonly Seat[], lens: Lens, stage: Stage): void {
  const { follows, bounds } = stage.settings.camera;
  for (let k = 0; k < stage.groups.length && (follows || bounds || things.length > 0); k++) {
    const group = stage.groups[k];
    if ((group.inset !== undefined) === ofInsets) frameGroup(group, things, lens, stage);
  }
}

function seatAlone(seat: Seat, style: InsetSettings | undefined): Group {
  const group = (seat.group = seat.ownGroup);
  group.members.count = 0;
  group.members.add(seat);
  group.setMean();
  group.inset = style;
  return group;
}
