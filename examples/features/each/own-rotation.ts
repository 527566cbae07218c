// In a rectangular layout, each camera may turn by itself: here, to keep the island's middle at the top.
import { players, split } from '../game.js';

for (const player of players) player.y += 600;
split.configure({
  layout: 'grid',
  rotationOf: ({ x, y }) => (Math.atan2(-x, y) * 180) / Math.PI,
});
