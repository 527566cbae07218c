// New coins appear only where nobody is looking, and each view draws only those that it shows.
import { sees } from 'couchcam';
import { drawDisc, game, players } from '../game.js';

const coins: { x: number; y: number; radius: number }[] = [];
const about = (middle: number): number => middle + 1800 * (Math.random() - 0.5);

// The first frame has not been seen yet, so these may lie anywhere.
for (let count = 0; count < 200; count++) coins.push({ x: about(0), y: about(0), radius: 12 });

game.afterRender = (frame) => {
  const { x, y } = players[Math.floor(Math.random() * players.length)];
  const coin = { x: about(x), y: about(y), radius: 12 };
  if (!sees(frame, coin)) coins.push(coin);
  if (coins.length > 400 && !sees(frame, coins[0])) coins.shift();
};

game.drawThings = (view) => {
  for (const coin of coins) if (sees(view, coin)) drawDisc(coin, coin.radius, '#ffc400');
};
