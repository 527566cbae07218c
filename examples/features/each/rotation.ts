// The shared camera is turned. Dividers still run across the line between players, and merges stay seamless.
import { split } from '../game.js';

split.configure({ rotation: 30 });
