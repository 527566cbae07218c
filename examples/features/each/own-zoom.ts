// Each player has a zoom of their own: 2 for player 1, and 0.5 for player 3. This needs a layout of rectangles.
import { players, split } from '../game.js';

export const layouts = ['grid', 'picture-in-picture'];

split.setZoom(players[0], 2);
split.setZoom(players[2], 0.5);
