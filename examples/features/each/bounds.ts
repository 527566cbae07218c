// No view shows what lies beyond the wall, and views still merge along it. Walk up to it, and the camera stops.
import { keepInside } from '../../playground/game-parts.js';
import { drawWall } from '../../playground/sprites.js';
import { context, game, players, split } from '../game.js';

const level = { x: -820, y: -500, width: 1640, height: 1300 };
split.configure({ bounds: level, merge: true });

game.step = () => {
  for (const player of players) keepInside(player, level);
};
game.drawThings = () => drawWall(context, level);
