// In a rectangular layout, each player may have a zoom of their own.
import { players, split } from '../game.js';

split.configure({ layout: 'grid' });
split.setZoom(players[0], 2);
split.setZoom(players[2], 0.5);
