// The camera zooms out to keep the party together before it splits, and small views show more of the world.
import { split } from '../game.js';

split.configure({ maxZoomOut: 1.8, smallViewZoomOut: 0.5 });
