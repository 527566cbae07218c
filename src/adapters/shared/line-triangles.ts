import type { Line } from '../../frame/types.js';
import type { Point } from '../../geometry/types.js';
import type { TriangleSink } from './view-triangles.js';

const stepsInCap = 6;
/** Radians. Lines that bend less than this where they join are mitred, so translucent ones don't overlap. */
const gentleBend = 1;

/** Four numbers for each point of the outline: the end that it belongs to, and its way out from there. */
const outline = new Float64Array(8 * (stepsInCap + 1));
let outlineEnd = 0;

const heading = ({ from, to }: Line): number => Math.atan2(to.y - from.y, to.x - from.x);

function bendBetween(first: Line | undefined, second: Line | undefined): number {
  if (!first || !second || first.to.x !== second.from.x || first.to.y !== second.from.y) return Math.PI;
  const bend = heading(second) - heading(first);
  return bend - 2 * Math.PI * Math.round(bend / (2 * Math.PI));
}

function addEnd(end: Readonly<Point>, outward: number, bend: number): void {
  const isJoint = Math.abs(bend) < gentleBend;
  const steps = isJoint ? 1 : stepsInCap;
  const tilt = isJoint ? bend / 2 : 0;
  for (let step = 0; step <= steps; step++) {
    const angle = outward + tilt + Math.PI * (step / steps - 0.5);
    outline[outlineEnd++] = end.x;
    outline[outlineEnd++] = end.y;
    outline[outlineEnd++] = Math.cos(angle) / Math.cos(tilt);
    outline[outlineEnd++] = Math.sin(angle) / Math.cos(tilt);
  }
}

/** Triangles for one of a frame's lines: a solid core with round ends, in a fringe that fades over a pixel. */
export function traceLine(
  lines: readonly Line[],
  index: number,
  scaleX: number,
  scaleY: number,
  sink: TriangleSink,
): void {
  const line = lines[index];
  outlineEnd = 0;
  addEnd(line.to, heading(line), bendBetween(line, lines[index + 1]));
  addEnd(line.from, heading(line) + Math.PI, -bendBetween(index > 0 ? lines[index - 1] : undefined, line));
  const width = line.width * scaleX;
  // A line thinner than a pixel is drawn a pixel wide, and fainter.
  const core = Math.max(width - 1, 0) / 2;
  const add = (at: number, fringe: 0 | 1): void =>
    sink.corner(
      outline[at] * scaleX + outline[at + 2] * (core + fringe),
      outline[at + 1] * scaleY + outline[at + 3] * (core + fringe),
      fringe ? 0 : Math.min(width, 1),
    );
  for (let at = 0; at < outlineEnd; at += 4) {
    const next = (at + 4) % outlineEnd;
    add(0, 0);
    add(at, 0);
    add(next, 0);
    add(at, 0);
    add(at, 1);
    add(next, 1);
    add(at, 0);
    add(next, 1);
    add(next, 0);
  }
}
