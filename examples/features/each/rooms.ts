// Each player has the bounds of the room that they are in. Players in different rooms never merge.
import type { Point } from 'couchcam';
import { context, game, split, startAt } from '../game.js';

startAt(11.9);
const west = { x: -2500, y: -2500, width: 2500, height: 5000 };
const east = { ...west, x: 0 };
split.configure({ merge: true, bounds: ({ x }: Point) => (x < 0 ? west : east) });

game.drawThings = () => {
  context.fillStyle = '#76513a';
  context.fillRect(-10, -2500, 20, 5000);
};
