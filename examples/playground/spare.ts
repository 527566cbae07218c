import type { Rect } from 'couchcam';
import type { CanvasSplitScreen } from 'couchcam/canvas';
import type { Member } from '../shared/party.js';
import { label } from './sprites.js';

/** Uses the quarter that a grid of three can keep for the game. */
export function drawSpare({ context, pixelRatio, players }: CanvasSplitScreen<Member>, spare: Rect): void {
  context.save();
  context.scale(pixelRatio, pixelRatio);
  context.beginPath();
  context.rect(spare.x, spare.y, spare.width, spare.height);
  context.clip();
  context.fillStyle = '#1d2530';
  context.fill();
  context.translate(spare.x + spare.width / 2, spare.y + spare.height / 2);
  for (const [row, { name, color, x, y }] of players.entries()) {
    const text = `${name} is ${Math.round(Math.hypot(x, y) / 40)} m from the Green`;
    label(context, text, 18, color, 32 * (row - (players.length - 1) / 2));
  }
  context.restore();
}
