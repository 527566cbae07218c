// Players 1 and 2 may share a view. Their rival, 3, never does.
import { players, split } from '../game.js';

const rival = players[2];
split.configure({ canMerge: (a, b) => a !== rival && b !== rival });
