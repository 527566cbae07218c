import type { Context } from '../context/context.js';
import type { ReadOnly } from '../support/read-only.js';
import { PARALLAX } from '../support/tuning.js';
import type { Member } from './view-camera.js';

/** The result of `measureMismatch`. Returning a fraction would make garbage. */
export const mismatch = { pixels: 0.5 };

/** Measures how far two players' pictures are out of register. */
export function measureMismatch(
  { projection, shortSide }: Context,
  a: ReadOnly<Member>,
  b: ReadOnly<Member>,
): void {
  const first = a.target.orientation;
  const second = b.target.orientation;
  mismatch.pixels = Infinity;
  if (!a.camera || !b.camera || first.ownCamera || second.ownCamera) return;
  const x = a.target.point.x - a.fromAim.x - (b.target.point.x - b.fromAim.x);
  const y = a.target.point.y - a.fromAim.y - (b.target.point.y - b.fromAim.y);
  const z = a.target.point.z - a.fromAim.z - (b.target.point.z - b.fromAim.z);
  const { scale, shift } = a.camera;
  const slide = (scale * x - shift.x + b.camera.shift.x) ** 2 + (scale * y - shift.y + b.camera.shift.y) ** 2;
  // Under perspective, cameras in different places disagree at other depths, even where they agree at this one.
  const parallax = projection.foreshortening > 0 ? (x * x + y * y + z * z) * PARALLAX ** 2 : 0;
  const turn =
    Math.abs(2 * Math.sin((first.turn.value - second.turn.value) / 2)) +
    Math.abs(first.tilt.value - second.tilt.value);
  const lens =
    Math.abs(a.camera.magnification / b.camera.magnification - 1) * +(projection.foreshortening > 0);
  mismatch.pixels =
    Math.sqrt(slide + parallax) + (Math.abs(scale / b.camera.scale - 1) + turn + lens) * shortSide;
}
