// No view shows what lies beyond the wall, and views still merge along it.
import { context, game, players, split } from '../game.js';

const level = { x: -900, y: -650, width: 1800, height: 1300 };
split.configure({ bounds: level });

game.step = () => {
  for (const player of players) {
    player.x = Math.max(-860, Math.min(860, player.x));
    player.y = Math.max(-610, Math.min(610, player.y));
  }
};
game.drawThings = () => {
  context.lineWidth = 24;
  context.strokeStyle = '#76513a';
  context.strokeRect(level.x, level.y, level.width, level.height);
};
