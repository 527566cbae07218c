import type { Context } from '../context/context.js';
import type { Plan } from '../layout/plan.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { introduce, launch } from './overlay-launch.js';
import { ViewCamera, type Member, type PreviousTiling } from './view-camera.js';

/** A change that cameras set out on. */
export interface Change {
  readonly plan: ReadOnly<Plan>;
  readonly previous: PreviousTiling;
  /** Whether the whole layout changes, and not only some groups. */
  readonly isNewLayout: boolean;
  readonly duration: number;
}

/** Keeps one camera for each distinct picture: it parts them as groups split, and joins them as they arrive. */
export class CameraPool {
  readonly active = new Refill<ViewCamera>();
  private readonly idle: ViewCamera[] = [];
  private nextId = 1;

  /** Brings the cameras into line with the goals, and starts the motions that this calls for. */
  reassign(all: readonly Member[], change: Change, context: Context): void {
    const { active } = this;
    for (let k = 0, count = active.count; k < count; k++) this.part(active.items[k], all, change, context);
    this.prune();
    for (const member of all) if (member.framed.goal && !member.camera) this.admit(member, change, context);
  }

  join(keeper: ViewCamera, other: ViewCamera): void {
    for (let k = 0; k < other.members.count; k++) enrol(other.members.items[k], keeper);
    other.members.count = 0;
  }

  /** Takes the cameras that have no members out of use. */
  prune(): void {
    const { active } = this;
    const { count } = active;
    active.count = 0;
    for (let k = 0; k < count; k++) {
      const camera = active.items[k];
      if (camera.members.count > 0) active.add(camera);
      else this.idle.push(camera);
    }
  }

  /** Those who stay in one group keep the camera. Other groups get a copy; teleporters and leavers drop out. */
  private part(camera: ViewCamera, all: readonly Member[], change: Change, context: Context): void {
    const members = camera.members.toArray().filter((member) => all.includes(member));
    const keeper = chooseKeeper(members);
    const parts = [camera];
    camera.members.count = 0;
    camera.goal = keeper?.framed.goal;
    for (const member of members) {
      const { goal } = member.framed;
      member.camera = undefined;
      if (keeper && !staysWith(member, keeper) && (!goal || member.target.hasTeleported)) continue;
      let part = parts.find((other) => other.goal === goal);
      if (!part) {
        parts.push((part = this.create(member)));
        part.copy(camera);
      }
      enrol(member, part);
      const leavers = member.target.bounds.isSet ? members.filter(({ framed }) => framed.goal !== goal) : [];
      for (const { target } of leavers)
        if (!target.hasTeleported) member.bounds.slideBackFrom(target.world, change.duration);
    }
    if (camera.members.count === 0 || !(change.isNewLayout || camera.goal?.group.isNew)) return;
    // The keeper goes last, as the others start from what it was.
    for (const part of parts.toReversed()) {
      if (part.goal) part.restart(part.goal, context);
      // A change that the game asked for has to end on time. Any other may take longer, to be calmer.
      if (part.goal)
        part.isUnhurried = !change.isNewLayout && !context.settings.byDistance && change.duration > 0;
      launch(part, part === camera ? undefined : camera, change.previous, context);
      part.offset.restart(change.duration);
    }
  }

  /** A newcomer who is in sight of their group's camera steps into its view. Any other gets a new one. */
  private admit(member: Member, { plan, duration }: Change, context: Context): void {
    for (const camera of this.active.toArray()) {
      if (camera.goal === member.framed.goal && isInSight(member, camera, plan, context))
        return enrol(member, camera);
    }
    const camera = this.create(member);
    enrol(member, camera);
    introduce(camera);
    camera.offset.restart(duration);
  }

  private create({ framed }: Member): ViewCamera {
    const camera = this.idle.pop() ?? new ViewCamera(this.nextId++);
    camera.goal = framed.goal;
    camera.phase = 'tiled';
    camera.offset.finish();
    camera.arcOffset.clear();
    camera.arm = 1;
    camera.correction.clear();
    camera.isUnhurried = false;
    this.active.add(camera);
    return camera;
  }
}

const staysWith = (a: Member, b: Member): boolean =>
  a.framed.goal === b.framed.goal && a.target.hasTeleported === b.target.hasTeleported;
const byRank = (a: Member, b: Member): boolean => a.target.rank < b.target.rank;

/** The camera stays with those who still have a view, did not teleport, are in no inset, and are the most. */
function chooseKeeper(members: readonly Member[]): Member | undefined {
  const company = (member: Member): number => members.filter((other) => staysWith(member, other)).length;
  return members.toSorted(
    (a, b) =>
      +!a.framed.goal - +!b.framed.goal ||
      +a.target.hasTeleported - +b.target.hasTeleported ||
      +!!a.placement.group?.inset - +!!b.placement.group?.inset ||
      company(b) - company(a),
  )[0];
}

function enrol(member: Member, camera: ViewCamera): void {
  member.camera = camera;
  camera.members.add(member);
  camera.members.sort(byRank);
}

/** Whether a camera is near enough to its goal to have a newcomer on screen all the way there. */
function isInSight(
  { framed, placement }: Member,
  camera: ViewCamera,
  plan: ReadOnly<Plan>,
  { screen }: Context,
): boolean {
  const { shiftX, shiftY, aimX, aimY, aimZ } = camera.offset;
  const [dx, dy] = [shiftX.value - aimX.value, shiftY.value - aimY.value];
  if (camera.isOverlay || plan.groups.length > 1) return Math.hypot(dx, dy, aimZ.value) < placement.slack;
  const [x, y] = [framed.position.x + dx, framed.position.y + dy];
  return Math.min(x, y, screen.width - x, screen.height - y) > framed.margin;
}
