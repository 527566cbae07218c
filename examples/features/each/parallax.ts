// Clouds pass over at 1.5 times the ground's rate. Their layer agrees between views as they merge.
import { drawDisc, game } from '../game.js';

const clouds = Array.from({ length: 700 }, (_, k) => ({
  x: 7200 * (((k * 0.7549) % 1) - 0.5),
  y: 7200 * (((k * 0.5698) % 1) - 0.5),
}));

game.drawThings = (view) => {
  const shift = view.parallax(1.5);
  for (const { x, y } of clouds) drawDisc({ x: x + shift.x, y: y + shift.y }, 80, '#ffffff90');
};
