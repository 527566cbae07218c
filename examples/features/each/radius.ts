// The whole of each player's aura stays in their view, so the screen splits sooner.
import { drawDisc, game, players, split } from '../game.js';

const radius = 90;
split.configure({ radius, merge: true });

game.drawThings = () => {
  for (const player of players) drawDisc(player, radius, '#ffffff40');
};
