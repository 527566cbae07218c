import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import { NEAREST, type Shot } from '../motion/shot.js';
import type { Positioned3D, SplitScreen3DOptions } from '../options/types.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Lists } from '../support/lists.js';
import type { Lens } from './lens.js';
import { adoptCamera, checkOwnCamera } from './own-camera.js';
import { RigView } from './rig-view.js';
import { Rig } from './rig.js';
import { finderOf, isolate } from './subjects.js';

type LensOptions = Pick<SplitScreen3DOptions<never>, 'rig' | 'leftHanded' | 'ownCamera'>;

/** Rig lengths a second at which a camera comes in from a wall, and goes back out. */
const PULL_SPEED = { in: 8, out: 1.5 };

const target = new Vector3();
const eye = new Vector3();
const playerLists = new Lists<unknown>();

/**
 * The camera of a 3D world. Each camera stays on its rig, and a lens shift places its picture: sliding the
 * camera instead would put a low one under the ground.
 */
export class RigLens implements Lens<RigView> {
  private readonly rig = new Rig();
  /** For insets with a rig of their own, and the options that each was last set from. */
  private readonly insetRigs = new WeakMap<Seat, { rig: Rig; source: unknown }>();
  private options: LensOptions = {};

  configure(options: LensOptions): void {
    this.options = options;
    this.rig.configure(options.rig ?? {}, options.leftHanded);
  }

  advance(stage: Stage): void {
    const { rig } = this;
    rig.advance(stage);
    stage.isFlat = false;
    stage.pixelsPerUnit = rig.focalLength / rig.length;
    stage.depthScale = 1 / rig.focalLength;
    stage.foreshortening = rig.projection === 'perspective' ? stage.depthScale : 0;
  }

  locate(seat: Seat, out: Vector3, stage: Stage): void {
    const { ownCamera } = this.options;
    const positionOf = finderOf(seat, stage);
    const subject = seat.subject as Positioned3D;
    const position = positionOf ? (positionOf(subject as never) as Point3) : positionIn(subject);
    const { x, y, z } = seat.isPlayer ? position : isolate(position);
    // Arithmetic would read null as 0.
    if (typeof x === 'number' && typeof y === 'number' && typeof z === 'number') {
      out.x = x;
      out.y = y;
      out.z = z;
    } else {
      out.set(NaN, NaN, NaN);
    }
    const own = seat.isPlayer && !stage.settings.isVoronoi ? ownCamera?.(subject as never) : undefined;
    checkOwnCamera(own);
    seat.ownCamera = own ?? undefined;
  }

  project({ x, y, z }: Readonly<Point3>, out: Vector3): void {
    const { right, up, forward, focalLength, length } = this.rig;
    const scale = focalLength / length;
    out.x = scale * (x * right.x + y * right.y + z * right.z);
    out.y = -scale * (x * up.x + y * up.y + z * up.z);
    out.z = scale * (x * forward.x + y * forward.y + z * forward.z);
  }

  pullIn(shot: Shot, stage: Stage): void {
    const hook = this.options.rig?.pullIn;
    const { members, leader } = shot;
    if (!hook && shot.pull === 1) return;
    let wanted = 1;
    if (hook && leader.isPlayer && !leader.ownCamera && stage.foreshortening > 0) {
      const { forward } = this.rig;
      const length = this.rig.length * shot.dolly;
      findTarget(leader, this.rig);
      eye.set(target.x - length * forward.x, target.y - length * forward.y, target.z - length * forward.z);
      const players = playerLists.ofLength(members.count);
      for (let k = 0; k < members.count; k++) players[k] = members.items[k].subject;
      const clear = hook(target, eye, players as never[]);
      if (clear !== undefined && clear < 1) wanted = clear;
    }
    const { seconds } = stage;
    const eased = Math.max(
      shot.pull - PULL_SPEED.in * seconds,
      Math.min(shot.pull + PULL_SPEED.out * seconds, wanted),
    );
    let reach = stage.isFresh || leader.hasTeleported ? wanted : eased;
    // Closer in, a party spreads out on screen: by no more than half the slack that each has.
    for (let k = 0; k < members.count; k++) {
      const { aim, slack } = members.items[k];
      const depth = (aim.z * stage.depthScale) / shot.dolly;
      const offset = (shot.magnification / shot.dolly) * Math.sqrt(aim.x * aim.x + aim.y * aim.y);
      reach = Math.max(
        reach,
        Math.max(1.01 * NEAREST, offset / (offset / (1 + depth) + slack / 2 + 1e-9)) - depth,
      );
    }
    shot.pull = Math.min(1, reach);
  }

  createView(id: number): RigView {
    return new RigView(id);
  }

  aim(view: RigView, shot: Shot, stage: Stage): void {
    const { leader } = shot;
    const { camera } = view;
    const rig = this.rigFor(leader, stage);
    findTarget(leader, rig);
    view.ground.copy(target);
    view.groundNormal.copy(rig.groundNormal);
    camera.own = leader.ownCamera !== undefined;
    if (leader.ownCamera) {
      adoptCamera(view, leader.ownCamera, leader.world, stage, this.options.leftHanded);
    } else {
      const { forward } = rig;
      const length = rig.length * shot.reach;
      camera.position.set(
        target.x - length * forward.x,
        target.y - length * forward.y,
        target.z - length * forward.z,
      );
      camera.right.copy(rig.right);
      camera.up.copy(rig.up);
      camera.forward.copy(forward);
      camera.projection = rig.projection;
      camera.scale = (rig.focalLength * shot.magnification) / (rig.projection === 'perspective' ? 1 : length);
      view.axis.copy(shot.shift);
    }
    camera.shift.x = view.axis.x - stage.screen.width / 2;
    camera.shift.y = view.axis.y - stage.screen.height / 2;
  }

  private rigFor(seat: Seat, stage: Stage): Rig {
    const { inset } = seat;
    if (!inset || !('rig' in inset.options)) return this.rig;
    const known = this.insetRigs.get(seat);
    const entry = known ?? { rig: new Rig(), source: undefined };
    if (entry.source !== inset) {
      entry.source = inset;
      entry.rig.configure({ ...this.options.rig, ...inset.options.rig }, this.options.leftHanded);
      this.insetRigs.set(seat, entry);
    }
    entry.rig.advance(stage, !known);
    return entry.rig;
  }
}

export const positionIn = (subject: Positioned3D): Readonly<Point3> =>
  'position' in subject && subject.position ? subject.position : (subject as Point3);

/** Sets `target` to the point that a seat's camera aims at. */
function findTarget({ world, aim }: Seat, { right, up, forward, length, focalLength }: Rig): void {
  const scale = length / focalLength;
  target.x = world.x - scale * (aim.x * right.x - aim.y * up.x + aim.z * forward.x);
  target.y = world.y - scale * (aim.x * right.y - aim.y * up.y + aim.z * forward.y);
  target.z = world.z - scale * (aim.x * right.z - aim.y * up.z + aim.z * forward.z);
}
