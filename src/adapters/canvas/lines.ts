import type { Line } from '../../index.js';
import type { Context2D } from './options.js';
import { saveAndNeutralize } from './state.js';

const solid: number[] = [];

export function strokeLines(
  context: Context2D,
  lines: readonly Line[],
  scaleX: number,
  scaleY: number,
): void {
  if (lines.length === 0) return;
  saveAndNeutralize(context);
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
  context.restore();
}
