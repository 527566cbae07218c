// The camera rests while a player is in its dead zone, trails them softly, and looks where they are going.
import { split } from '../game.js';

split.configure({
  follow: { smoothing: 0.2, deadZone: { x: 50, y: 30 }, lookAhead: 0.5, offset: { y: -30 } },
});
