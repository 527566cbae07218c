import type { Frame, ScreenView, Size } from '../index.js';
import { readColor } from './css-color.js';
import { deviceBox, snapToPixel } from './device-box.js';

/**
 * Makes a function that adds the outline of any of a frame's views to a path, for clipping a 2D context. It goes in
 * steps of whole device pixels, so that each pixel belongs wholly to one view. A slanted clip would be anti-aliased, and
 * along it every layer of the world would show through the next.
 */
export function outlineTracer(
  frame: Frame<unknown>,
  target: Size,
): (path: CanvasPath, view: ScreenView<unknown>) => void {
  const scaleX = target.width / frame.width;
  const scaleY = target.height / frame.height;
  const seamStep = hiddenStepHeight(frame, Math.min(scaleX, scaleY));
  return (path, view) => {
    const stepHeight = view.overlay ? 1 : seamStep;
    if (view.rectangular && stepHeight === 1) {
      const { x, y, width, height } = deviceBox(frame, view, target);
      return path.rect(x, y, width, height);
    }
    // The canvas may end before the middle of its last step.
    const stepAt = (y: number): number =>
      y > frame.height - 0.01
        ? Math.ceil(target.height / stepHeight)
        : snapToPixel((y * scaleY) / stepHeight);
    for (const polygon of view.polygons) {
      let from = polygon.at(-1)!;
      let step = stepAt(from.y);
      let column = snapToPixel(from.x * scaleX);
      path.moveTo(column, step * stepHeight);
      for (const to of polygon) {
        const direction = Math.sign(to.y - from.y);
        for (; step !== stepAt(to.y); step += direction) {
          // Each step takes the polygon's width at its middle.
          const along = (((step + direction / 2) * stepHeight) / scaleY - from.y) / (to.y - from.y);
          const next = snapToPixel((from.x + Math.max(0, Math.min(along, 1)) * (to.x - from.x)) * scaleX);
          if (next === column) continue;
          path.lineTo(column, step * stepHeight);
          path.lineTo((column = next), step * stepHeight);
        }
        from = to;
      }
      path.lineTo(column, step * stepHeight);
    }
  };
}

/**
 * Strokes a frame's lines, faded by the context's `globalAlpha`. Save the context first, and reset its transform: this
 * scales it, and sets its styles.
 */
export function strokeLines(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  frame: Pick<Frame<unknown>, 'lines' | 'width' | 'height'>,
  target: Size,
): void {
  const { lines } = frame;
  const { globalAlpha } = context;
  context.scale(target.width / frame.width, target.height / frame.height);
  context.setLineDash([]);
  context.lineCap = 'round';
  context.beginPath();
  for (const [index, { from, to, width, color, opacity }] of lines.entries()) {
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    // Lines that look alike share a stroke, so that translucent ones leave no dark spot where they meet.
    const next = lines.at(index + 1);
    if (next?.width === width && next.color === color && next.opacity === opacity) continue;
    context.lineWidth = width;
    context.strokeStyle = color;
    context.globalAlpha = globalAlpha * opacity;
    if (width > 0) context.stroke();
    context.beginPath();
  }
}

/**
 * How many rows of pixels a step of the seams may span and still lie wholly under the dividers. All that is drawn
 * under a clip costs more for each step that it has.
 */
function hiddenStepHeight({ views, dividers, lines }: Frame<unknown>, scale: number): number {
  if (views.every((view) => view.rectangular || view.overlay) || dividers.length === 0) return 1;
  // No divider is drawn under an overlay, or round a view of nobody.
  if (views.some((view) => (view.overlay ? view.opacity < 1 : view.players.length === 0))) return 1;
  const widths = dividers.map(({ from, to }, index) => {
    const line = lines.at(index);
    const isOver =
      line?.from.x === from.x && line.from.y === from.y && line.to.x === to.x && line.to.y === to.y;
    return isOver && line.opacity * readColor(line.color)[3] === 1 ? line.width : 0;
  });
  // A pixel's centre lies up to (rows - 1) / 2 from the seam, and its corner half a diagonal more.
  return Math.max(1, Math.floor(Math.min(...widths) * scale + 1 - Math.SQRT2));
}
