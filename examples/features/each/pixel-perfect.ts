// Cameras fall on whole pixels, so a player who is drawn at a rounded position never flickers.
import { canvas, context, game, split } from '../game.js';

canvas.style.imageRendering = 'pixelated';
const pixel = 4;
// A canvas pixel for each four world units.
split.configure({ pixelRatio: 1 / pixel, pixelPerfect: pixel, divider: { width: 2 * pixel } });

const snap = (value: number): number => pixel * Math.round(value / pixel);
game.drawNameTag = () => {};
game.drawPlayer = ({ x, y, color }) => {
  context.fillStyle = '#1d2530';
  context.fillRect(snap(x) - 20, snap(y) - 20, 40, 40);
  context.fillStyle = color;
  context.fillRect(snap(x) - 16, snap(y) - 16, 32, 32);
};
