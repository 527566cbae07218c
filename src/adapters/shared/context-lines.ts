import type { Line } from '../../index.js';

const solid: number[] = [];

/** Save the context first, as this changes its transform and styles. */
export function strokeLines(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  lines: readonly Line[],
  scaleX: number,
  scaleY: number,
): void {
  context.scale(scaleX, scaleY);
  context.setLineDash(solid);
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
    context.globalAlpha = opacity;
    if (width > 0) context.stroke();
    context.beginPath();
  }
}
