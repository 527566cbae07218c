import type { Polygon, Rect, ScreenView } from '../../index.js';
import { snap, snapBox } from '../shared/device-box.js';
import type { Context2D } from './options.js';

const box: Rect = { x: 0, y: 0, width: 0, height: 0 };

/**
 * Clips to the device pixels whose centres lie in a view, so that each pixel belongs wholly to one view.
 * A slanted clip would be anti-aliased, and along it every layer of the world would show through the next.
 */
export function clipToView(
  context: Context2D,
  view: ScreenView<unknown>,
  scaleX: number,
  scaleY: number,
): void {
  context.resetTransform();
  context.beginPath();
  if (view.rectangular) {
    snapBox(view.box, scaleX, scaleY, box);
    context.rect(box.x, box.y, box.width, box.height);
  } else {
    for (const polygon of view.polygons) traceSteps(context, polygon, scaleX, scaleY);
  }
  context.clip();
  context.beginPath();
}

function traceSteps(context: Context2D, polygon: Polygon, scaleX: number, scaleY: number): void {
  let column = NaN;
  let from = polygon[polygon.length - 1];
  let lastRow = 0;
  for (const to of polygon) {
    const fromY = from.y * scaleY;
    const height = to.y * scaleY - fromY;
    const step = Math.sign(height);
    lastRow = snap(to.y * scaleY);
    for (let row = snap(fromY); row !== lastRow; row += step) {
      const along = Math.min(Math.max((row + step / 2 - fromY) / height, 0), 1);
      const next = snap((from.x + along * (to.x - from.x)) * scaleX);
      if (next === column) continue;
      if (Number.isNaN(column)) {
        context.moveTo(next, row);
      } else {
        context.lineTo(column, row);
        context.lineTo(next, row);
      }
      column = next;
    }
    from = to;
  }
  if (!Number.isNaN(column)) context.lineTo(column, lastRow);
}
