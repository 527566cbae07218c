import type { Context } from '../context/context.js';
import { isInPolygon } from '../geometry/convex.js';
import type { PreviousTiling } from './cameras.js';
import type { Member, ViewCamera } from './view-camera.js';

/** Keeps one camera for each distinct picture: it parts them as groups split, and joins them as they arrive. */
export class CameraPool {
  readonly active: ViewCamera[] = [];
  private readonly idle: ViewCamera[] = [];
  private nextId = 1;

  constructor(private readonly Camera: typeof ViewCamera) {}

  /** Brings the cameras into line with the goals. Returns the new ones, each with the one that it parted from, if any. */
  reassign(
    context: Context,
    all: readonly Member[],
    previous: PreviousTiling,
  ): Map<ViewCamera, ViewCamera | undefined> {
    const parents = new Map<ViewCamera, ViewCamera | undefined>();
    for (const camera of this.active.slice()) {
      for (const part of this.part(context, camera, all)) parents.set(part, camera);
    }
    this.prune();
    for (const member of all) {
      if (!member.framed.goal || member.camera) continue;
      // One who is in sight of their group's camera steps into its view.
      const hosts = this.active.filter(({ goal }) => goal === member.framed.goal);
      const host = hosts.find(
        (camera) =>
          (parents.has(camera) && !parents.get(camera)) ||
          stepsInto(context, member, camera, parents.get(camera) ?? camera, previous),
      );
      const camera = host ?? this.create(member);
      if (!host) parents.set(camera, undefined);
      camera.enrol(member);
    }
    return parents;
  }

  join(keeper: ViewCamera, other: ViewCamera): void {
    for (const member of other.members.splice(0)) keeper.enrol(member);
  }

  /** Takes the cameras that have no members out of use. */
  prune(): void {
    const { active } = this;
    for (let k = active.length - 1; k >= 0; k--)
      if (active[k].members.length === 0) this.idle.push(...active.splice(k, 1));
  }

  /** Those who stay in one group keep the camera, and other groups get a copy. Those who leap or leave drop out. */
  private part(context: Context, camera: ViewCamera, all: readonly Member[]): ViewCamera[] {
    const members = camera.members.splice(0).filter((member) => all.includes(member));
    const keeper = chooseKeeper(members);
    const parts = [camera];
    camera.goal = keeper?.framed.goal;
    for (const member of members) {
      const { goal } = member.framed;
      member.camera = undefined;
      if (!keeper || (goal ? leapsFrom(context, member, keeper) : keeper.framed.goal)) continue;
      let part =
        camera.overlay.isCrowded && member !== keeper
          ? undefined
          : parts.find((other) => other.goal === goal);
      if (!part) {
        parts.push((part = this.create(member)));
        part.copy(camera);
      }
      part.enrol(member);
    }
    camera.overlay.isCrowded = false;
    return parts.slice(1);
  }

  private create({ framed }: Member): ViewCamera {
    const camera = this.idle.pop() ?? new this.Camera(this.nextId++);
    camera.goal = framed.goal;
    camera.phase = 'tiled';
    camera.pose.reset();
    this.active.push(camera);
    return camera;
  }
}

/** Whether one member has moved too far from another, at a stroke, for one camera to follow both. */
export function leapsFrom({ leap }: Context, { target: a }: Member, { target: b }: Member): boolean {
  const apart = Math.abs(a.step.x - b.step.x) + Math.abs(a.step.y - b.step.y) + Math.abs(a.step.z - b.step.z);
  return a.hasTeleported !== b.hasTeleported || apart > leap;
}

/** The camera stays with those who still have a view, did not leap, are in no inset, and are the most. */
function chooseKeeper(members: readonly Member[]): Member | undefined {
  const company = ({ framed }: Member): number =>
    members.filter((other) => other.framed.goal === framed.goal).length;
  return members.toSorted(
    (a, b) =>
      +!a.framed.goal - +!b.framed.goal ||
      +a.target.hasLeapt - +b.target.hasLeapt ||
      +!!a.placement.group?.inset - +!!b.placement.group?.inset ||
      company(b) - company(a),
  )[0];
}

/** If the last picture of a camera's `source` shows where a member is now, takes that as their place in it. */
function stepsInto(
  context: Context,
  member: Member,
  camera: ViewCamera,
  source: ViewCamera,
  previous: PreviousTiling,
): boolean {
  const { point, step, orientation } = member.target;
  if (orientation.company > 0) return false;
  const { target, fromAim } = camera.leader;
  const { projection, screen } = context;
  const [x, y, z] = (['x', 'y', 'z'] as const).map(
    (axis) => fromAim[axis] + point[axis] - target.point[axis],
  );
  const depth = source.distance + z * projection.foreshortening;
  const position = {
    x: source.shift.x + (x * source.magnification) / depth,
    y: source.shift.y + (y * source.magnification) / depth,
  };
  const fromEdge = Math.min(position.x, position.y, screen.width - position.x, screen.height - position.y);
  const isInSight = depth > source.distance / 2 && fromEdge >= member.framed.edgeMargin;
  if (!isInSight || !previous.shapesOf(source).some((shape) => isInPolygon(position, shape.toPolygon())))
    return false;
  member.fromAim.set(x - step.x + target.step.x, y - step.y + target.step.y, z - step.z + target.step.z);
  Object.assign(member.position, position);
  return true;
}
