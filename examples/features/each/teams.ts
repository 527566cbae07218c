// Players 1 and 2 may share a view. Their rival, 3, never does, however close they come.
import { players, split, startAt } from '../game.js';

startAt(11.9);
const rival = players[2];
split.configure({ merge: true, canMerge: (a, b) => a !== rival && b !== rival });
