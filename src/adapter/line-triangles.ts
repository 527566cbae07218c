import type { Frame, Line, Point, Size } from '../index.js';
import { type Color, readColor } from './css-color.js';

const stepsInCap = 6;
/** Radians. Lines that bend less than this where they join are mitred, so translucent ones don't overlap. */
const maxMitredBend = 1;

/** Four numbers for each point of the outline: the end that it belongs to, and its direction outward from there. */
const outline = new Float64Array(8 * (stepsInCap + 1));
let outlineEnd = 0;

const heading = ({ from, to }: Line): number => Math.atan2(to.y - from.y, to.x - from.x);

/** The turn where a line meets the next or previous one of its style. With none, it is a half turn. */
function bendAt(lines: readonly Line[], index: number, direction: 1 | -1): number {
  const line = lines[index];
  const end = direction > 0 ? line.to : line.from;
  // Its neighbour in the list is nearly always the one, except where a border closes.
  for (let distance = 1; distance < lines.length; distance++) {
    const other = lines.at((index + direction * distance) % lines.length)!;
    const { x, y } = direction > 0 ? other.from : other.to;
    if (x !== end.x || y !== end.y || other.width !== line.width || other.opacity !== line.opacity) continue;
    const bend = heading(other) - heading(line);
    return bend - 2 * Math.PI * Math.round(bend / (2 * Math.PI));
  }
  return Math.PI;
}

function addEnd(end: Readonly<Point>, outward: number, bend: number): void {
  const isJoint = Math.abs(bend) < maxMitredBend;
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

/**
 * Makes triangles for a frame's lines, which are the dividers and the borders of insets. Each is solid, with round
 * ends, in a fringe that fades over a pixel. `corner` is called three times for each triangle, with device pixels from
 * the top left, and an `alpha` that includes the colour's own. Draw them in order, blended, and with both faces showing.
 */
export function traceLines(
  frame: Pick<Frame<unknown>, 'lines' | 'width' | 'height'>,
  target: Size,
  corner: (x: number, y: number, alpha: number, color: Color) => void,
): void {
  const { lines } = frame;
  const scaleX = target.width / frame.width;
  const scaleY = target.height / frame.height;
  for (const [index, line] of lines.entries()) {
    outlineEnd = 0;
    addEnd(line.to, heading(line), bendAt(lines, index, 1));
    addEnd(line.from, heading(line) + Math.PI, bendAt(lines, index, -1));
    const color = readColor(line.color);
    const width = line.width * scaleX;
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    const radius = Math.max(width - 1, 0) / 2;
    const alpha = Math.min(width, 1) * line.opacity * color[3];
    const add = (at: number, fringe: 0 | 1): void =>
      corner(
        outline[at] * scaleX + outline[at + 2] * (radius + fringe),
        outline[at + 1] * scaleY + outline[at + 3] * (radius + fringe),
        fringe ? 0 : alpha,
        color,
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
}
