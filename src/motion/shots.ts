import type { Lens } from '../camera/lens.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import { bendPaths } from './bends.js';
import { hurry, isAlongside, keepCalm } from './paths.js';
import { Shot } from './shot.js';

/** What has to know when a shot sets out on a new motion. */
export interface Launcher {
  /** `parent` is the shot that it has just parted from, if any. */
  launch(shot: Shot, parent: Shot | undefined, stage: Stage): void;
  /** A shot appears from nothing. */
  introduce(shot: Shot, stage: Stage): void;
}

/** Keeps one shot for each distinct camera: it parts them as groups split, and joins them as they arrive. */
export class Shots {
  readonly active = new Refill<Shot>();
  private readonly idle: Shot[] = [];
  private nextId = 1;

  constructor(private readonly launcher: Launcher) {}

  /** Brings the shots into line with the groups, and starts the motions that this calls for. */
  recast(seats: readonly Seat[], stage: Stage): void {
    const { active } = this;
    for (let k = 0, count = active.count; k < count; k++) this.part(active.items[k], seats, stage);
    this.prune();
    for (const seat of seats) if (seat.group && !seat.shot) this.admit(seat, stage);
    if (stage.isReshaped) bendPaths(active, stage);
  }

  advance(lens: Lens, stage: Stage): void {
    const { active } = this;
    for (let k = 0; k < active.count; k++) {
      const { ease, formerEase, isUnhurried } = active.items[k];
      if (isUnhurried) formerEase.copy(ease);
      ease.advance(stage);
    }
    this.forEachMergingPair(hurry);
    for (let k = 0; k < active.count; k++) {
      const shot = active.items[k];
      if (shot.group) shot.follow(shot.group);
      if (shot.group) lens.pullIn?.(shot, stage);
      place(shot, stage);
      if (shot.isUnhurried) keepCalm(shot, stage);
      if (shot.ease.timeLeft === 0) land(shot);
    }
    this.forEachMergingPair(joinIfAlongside);
    this.prune();
  }

  private forEachMergingPair(visit: (a: Shot, b: Shot) => void): void {
    const { items, count } = this.active;
    for (let i = 1; i < count; i++) {
      for (let j = 0; j < i && items[i].members.count > 0; j++) {
        const a = items[j];
        const b = items[i];
        if (a.group !== b.group || !a.group || a.members.count === 0) continue;
        if (a.ease.timeLeft + b.ease.timeLeft === 0 || !(a.isFloating || b.isFloating)) visit(a, b);
      }
    }
  }

  /** Those who stay in one group keep the shot. Other groups get a copy; teleporters and leavers drop out. */
  private part(shot: Shot, seats: readonly Seat[], stage: Stage): void {
    const members = shot.members.toArray().filter((seat) => seats.includes(seat));
    const claim = (seat: Seat): number =>
      (seat.group ? 400 : 0) +
      (seat.hasTeleported ? 0 : 200) +
      (seat.group?.inset ? 0 : 100) +
      members.filter((other) => isSameBlock(seat, other)).length;
    const [keeper] = members.length > 1 ? members.toSorted((a, b) => claim(b) - claim(a)) : members;
    const parts = [shot];
    shot.members.count = 0;
    shot.group = keeper?.group;
    for (const seat of members) {
      seat.shot = undefined;
      if (!isSameBlock(seat, keeper) && (!seat.group || seat.hasTeleported)) continue;
      let part = parts.find(({ group }) => group === seat.group);
      if (!part) {
        parts.push((part = this.create(seat)));
        part.copyCamera(shot);
      }
      enrol(seat, part);
      const leavers = seat.level.isSet ? members.filter(({ group }) => group !== seat.group) : [];
      for (const { world, hasTeleported } of leavers)
        if (!hasTeleported) seat.level.slideBackFrom(world, stage);
    }
    if (shot.members.count === 0 || !(stage.isReshaped || shot.group?.isNew)) return;
    // The keeper goes last, as the others start from what it was.
    for (const part of parts.toReversed()) {
      if (part.group) part.restart(part.group, stage);
      this.launcher.launch(part, part === shot ? undefined : shot, stage);
      part.ease.restart(stage.duration);
    }
  }

  /** A newcomer who is in sight of their group's camera steps into its view. Any other gets a new one. */
  private admit(seat: Seat, stage: Stage): void {
    for (const shot of this.active.toArray()) {
      if (!seat.group || shot.group !== seat.group || !isInSight(seat, shot, stage)) continue;
      return enrol(seat, shot);
    }
    const shot = this.create(seat);
    enrol(seat, shot);
    this.launcher.introduce(shot, stage);
    shot.ease.restart(stage.duration);
  }

  private create({ group }: Seat): Shot {
    const shot = this.idle.pop() ?? new Shot(this.nextId++);
    shot.group = group;
    shot.ease.finish();
    shot.bow.clear();
    shot.pull = 1;
    shot.trim.clear();
    shot.isFloating = shot.isFolding = shot.isUnhurried = false;
    this.active.add(shot);
    return shot;
  }

  private prune(): void {
    const { active } = this;
    const { count } = active;
    active.count = 0;
    for (let k = 0; k < count; k++) {
      const shot = active.items[k];
      if (shot.members.count > 0) active.add(shot);
      else this.idle.push(shot);
    }
  }
}

const isSameBlock = (a: Seat, b: Seat): boolean => a.group === b.group && a.hasTeleported === b.hasTeleported;
const byRank = (a: Seat, b: Seat): boolean => a.rank < b.rank;

function enrol(seat: Seat, shot: Shot): void {
  seat.shot = shot;
  shot.members.add(seat);
  shot.members.sort(byRank);
}

/** Whether the shot is near enough to its group's camera to have the seat on screen all the way there. */
function isInSight(seat: Seat, shot: Shot, stage: Stage): boolean {
  const [, shiftX, shiftY, aimX, aimY, aimZ] = shot.ease.offsets;
  const distance = Math.hypot(shiftX - aimX, shiftY - aimY, aimZ);
  if (shot.isFloating || stage.groups.length > 1) return distance < seat.slack;
  const { x, y } = seat.goal;
  const inset = Math.min(x + shiftX - aimX, y + shiftY - aimY, stage.screen.width - x - shiftX + aimX);
  return Math.min(inset, stage.screen.height - y - shiftY + aimY) > seat.margin;
}

function joinIfAlongside(keeper: Shot, other: Shot): void {
  if (!isAlongside(keeper, other)) return;
  for (let k = 0; k < other.members.count; k++) enrol(other.members.items[k], keeper);
  other.members.count = 0;
}

/** Ends a motion: a shot takes its place in the tiling, stays on top as an inset, or is gone. */
function land(shot: Shot): void {
  shot.isFloating = shot.group?.inset !== undefined;
  shot.isFolding = shot.isUnhurried = false;
  if (shot.group) return;
  for (let k = 0; k < shot.members.count; k++) shot.members.items[k].shot = undefined;
  shot.members.count = 0;
}

function place(shot: Shot, stage: Stage): void {
  const { group } = shot;
  if (shot.stand(stage) || !group) return;
  // No shift can show them all from here, but the group's own camera does.
  shot.ease.offsets.fill(0, 1);
  shot.pull = 1;
  shot.follow(group);
  shot.stand(stage);
}
