import type { Frame, Polygon, Rect, ScreenView } from '../../index.js';
import { readColor } from './css-color.js';
import { snap, snapBox } from './device-box.js';

const box: Rect = { x: 0, y: 0, width: 0, height: 0 };

/**
 * How many rows of pixels a step of the seams may span and still lie wholly under the dividers. All that is drawn
 * under a clip costs more for each step that it has.
 */
export function hiddenStepHeight({ views, dividers, lines }: Frame<unknown>, scale: number): number {
  if (views.every((view) => view.rectangular || view.overlay)) return 1;
  // No divider is drawn under an overlay, or round a view of nobody.
  if (views.some((view) => (view.overlay ? view.opacity < 1 : view.players.length === 0))) return 1;
  const widths = dividers.map(({ from, to }, index) => {
    const line = lines.at(index);
    const isOver =
      line?.from.x === from.x && line.from.y === from.y && line.to.x === to.x && line.to.y === to.y;
    return isOver && line.opacity * readColor(line.color, 'color')[3] === 1 ? line.width : 0;
  });
  // A pixel's centre lies up to (rows - 1) / 2 from the seam, and its corner half a diagonal more.
  return widths.length > 0 ? Math.max(1, Math.floor(Math.min(...widths) * scale + 1 - Math.SQRT2)) : 1;
}

/**
 * Adds a view's outline to a path, in steps of whole device pixels, so that each pixel belongs wholly to one view.
 * A slanted clip would be anti-aliased, and along it every layer of the world would show through the next. Views
 * that tile the screen must have the same `stepHeight`. `bottom` is the screen's height in device pixels.
 */
export function traceSteppedView(
  context: CanvasPath,
  view: ScreenView<unknown>,
  scaleX: number,
  scaleY: number,
  stepHeight: number,
  bottom: number,
): void {
  if (view.rectangular && stepHeight === 1) {
    snapBox(view.box, scaleX, scaleY, box);
    context.rect(box.x, box.y, box.width, box.height);
  } else {
    for (const polygon of view.polygons) traceSteps(context, polygon, scaleX, scaleY, stepHeight, bottom);
  }
}

/** Each step takes the polygon's width at its middle. */
function traceSteps(
  context: CanvasPath,
  polygon: Polygon,
  scaleX: number,
  scaleY: number,
  stepHeight: number,
  bottom: number,
): void {
  // The canvas may end before the middle of its last step.
  const stepAt = (y: number): number =>
    y > bottom - 0.01 ? Math.ceil(bottom / stepHeight) : snap(y / stepHeight);
  let column = NaN;
  let from = polygon[polygon.length - 1];
  let lastStep = 0;
  for (const to of polygon) {
    const fromY = from.y * scaleY;
    const height = to.y * scaleY - fromY;
    const way = Math.sign(height);
    lastStep = stepAt(to.y * scaleY);
    for (let step = stepAt(fromY); step !== lastStep; step += way) {
      const along = Math.min(Math.max(((step + way / 2) * stepHeight - fromY) / height, 0), 1);
      const next = snap((from.x + along * (to.x - from.x)) * scaleX);
      if (next === column) continue;
      if (Number.isNaN(column)) {
        context.moveTo(next, step * stepHeight);
      } else {
        context.lineTo(column, step * stepHeight);
        context.lineTo(next, step * stepHeight);
      }
      column = next;
    }
    from = to;
  }
  if (!Number.isNaN(column)) context.lineTo(column, lastStep * stepHeight);
}
