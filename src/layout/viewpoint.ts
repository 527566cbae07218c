import type { Context } from '../context/context.js';
import { Box, Vector, Vector3 } from '../geometry/vector.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Target } from '../targets/target.js';

/** A settled camera, in pixels along the camera's axes, and the targets that it shows. */
export abstract class Viewpoint {
  abstract readonly members: { readonly target: ReadOnly<Target>; readonly position: Vector }[];
  /** The rectangle of the screen within which its view lies. */
  readonly viewport = new Box();
  /** The mean of the members' points. */
  readonly mean = new Vector3();
  /** The point that it aims at, and where on screen that shows. */
  readonly aim = new Vector3();
  readonly centre = new Vector();
  /** The size of the picture, relative to the rig or zoom. */
  magnification = 1;
  /** How many times as far off it is, or zoomed out, and how far it may be. */
  dolly = 1;
  maxDolly = 1;

  /** The size of the picture at the distance that it aims at. */
  get scale(): number {
    return this.magnification / this.dolly;
  }

  aimAtMembers({ projection }: Context): void {
    const { members, mean } = this;
    mean.clear();
    for (const { target } of members) mean.add(target.point);
    mean.divide(members.length);
    this.aim.copy(mean);
    projection.adjustAim?.(this);
  }

  centreInViewport(): void {
    this.centre.x = this.viewport.x + this.viewport.width / 2;
    this.centre.y = this.viewport.y + this.viewport.height / 2;
  }

  /** Moves the aim so that the picture shifts by some pixels. */
  pan(context: Context, shift: ReadOnly<Vector>): void {
    this.aim.x -= shift.x / this.scale;
    this.aim.y -= shift.y / this.scale;
    this.placeMembers(context);
  }

  /** Sets where on screen the members show. */
  placeMembers({ projection }: Context): void {
    const { aim, centre, members } = this;
    for (const { target, position } of members) {
      const { point } = target;
      const depth = this.dolly + (point.z - aim.z) * projection.foreshortening;
      const scale = this.magnification / Math.max(0.1 * this.dolly, depth);
      position.x = centre.x + (point.x - aim.x) * scale;
      position.y = centre.y + (point.y - aim.y) * scale;
    }
  }
}
