import type { Frame, Line, Point, Size } from '../index.js';
import { type Color, readColor } from './css-color.js';

const stepsInCap = 6;
/** Radians. Lines that bend less than this where they join are mitred, so translucent ones don't overlap. */
const maxMitredBend = 1;

const heading = ({ from, to }: Line): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Half the turn where a line runs on into the next or previous one of its style, if the two are to be mitred. */
function mitreAt(lines: readonly Line[], index: number, direction: number, end: Point): number | undefined {
  const line = lines[index];
  // Its neighbour in the list is nearly always the one, except where a border closes.
  for (let distance = 1; distance < lines.length; distance++) {
    const other = lines.at((index + direction * distance) % lines.length)!;
    const { x, y } = direction > 0 ? other.from : other.to;
    if (x !== end.x || y !== end.y || other.width !== line.width || other.opacity !== line.opacity) continue;
    const tilt = Math.atan(Math.tan((heading(other) - heading(line)) / 2));
    return Math.abs(tilt) < maxMitredBend / 2 ? tilt : undefined;
  }
  return undefined;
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
    const color = readColor(line.color);
    const width = line.width * scaleX;
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    const radius = Math.max(width - 1, 0) / 2;
    const alpha = Math.min(width, 1) * line.opacity * color[3];
    /** For each point of the outline: the end that it belongs to, and its direction outward from there. */
    const outline: number[][] = [];
    /** Where the second end starts. Each end has a fan of its own, as long thin triangles are slow to fill. */
    let second = 0;
    for (const direction of [1, -1]) {
      second = outline.length;
      const end = direction > 0 ? line.to : line.from;
      const mitre = mitreAt(lines, index, direction, end);
      const steps = mitre === undefined ? stepsInCap : 1;
      const tilt = mitre ?? 0;
      const length = direction / Math.cos(tilt);
      for (let step = 0; step <= steps; step++) {
        const angle = heading(line) + tilt + Math.PI * (step / steps - 0.5);
        outline.push([end.x * scaleX, end.y * scaleY, length * Math.cos(angle), length * Math.sin(angle)]);
      }
    }
    const add = (at: number, fringe: 0 | 1): void => {
      const point = outline[at % outline.length];
      corner(
        point[0] + point[2] * (radius + fringe),
        point[1] + point[3] * (radius + fringe),
        fringe ? 0 : alpha,
        color,
      );
    };
    for (let at = 0; at < outline.length; at++) {
      add(at < second ? 0 : second, 0);
      add(at, 0);
      add(at + 1, 0);
      add(at, 0);
      add(at, 1);
      add(at + 1, 1);
      add(at, 0);
      add(at + 1, 1);
      add(at + 1, 0);
    }
  }
}
