// The camera zooms out to keep the party together before it splits, and small views show more of the world.
import { split, startAt } from '../game.js';

startAt(12.5);
split.configure({ merge: true, maxZoomOut: 1.8, smallViewZoomOut: 0.5 });
