// Dividers take the colours of the players on each side, and thicken as they move apart.
import { split } from '../game.js';

split.configure({ divider: { width: 8, farWidth: 24, colorOf: (player) => player.color } });
