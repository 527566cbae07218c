import type { Frame, Point } from 'couchcam';
import type { CanvasSplitScreen } from 'couchcam/canvas';
import type { Member } from '../shared/party.js';

type Context = CanvasRenderingContext2D;

const keepColor = '#ff3b5c';
const enterColor = '#2bff9a';

/** Strokes on a dark edge, to show on any ground. */
function stroke(context: Context, color: string, dashes: number[], trace: () => void): void {
  context.beginPath();
  trace();
  context.setLineDash(dashes);
  for (const [style, width] of [
    ['#0004', 3],
    [color, 1.5],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  }
}

function segment(context: Context, from: Point, to: Point): void {
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
}

/** Shows why the screen is laid out as it is. */
export function drawOverlay(split: CanvasSplitScreen<Member>, frame: Frame<Member>): void {
  const { context, pixelRatio } = split;
  const { players, keep, enter } = split.inspect();
  context.save();
  context.scale(pixelRatio, pixelRatio);
  context.font = '600 12px system-ui, sans-serif';
  context.textAlign = 'center';

  for (const { player, cell } of players) {
    context.save();
    context.beginPath();
    for (const { x, y } of cell) context.lineTo(x, y);
    context.closePath();
    context.clip();
    context.strokeStyle = player.color;
    context.lineWidth = 12;
    context.stroke();
    context.restore();
  }

  for (const { from, to } of frame.dividers) {
    const stretch = Math.hypot(frame.width, frame.height) / Math.hypot(to.x - from.x, to.y - from.y);
    const along = (amount: number): Point => ({
      x: from.x + (to.x - from.x) * amount,
      y: from.y + (to.y - from.y) * amount,
    });
    stroke(context, '#fffa', [3, 9], () => segment(context, along(-stretch), along(stretch)));
  }

  for (const { site, stand, slack } of players) {
    const ring = (radius: number) => () => context.arc(site.x, site.y, radius, 0, 2 * Math.PI);
    stroke(context, keepColor, [], ring(keep));
    stroke(context, enterColor, [], ring(enter));
    context.fillStyle = '#141a22';
    context.fillText(`slack ${Math.round(slack)}`, site.x, site.y + 42);
    stroke(context, '#fff', [], () => {
      segment(context, stand, site);
      segment(context, { x: site.x - 8, y: site.y - 8 }, { x: site.x + 8, y: site.y + 8 });
      segment(context, { x: site.x - 8, y: site.y + 8 }, { x: site.x + 8, y: site.y - 8 });
    });
  }

  context.restore();
}
