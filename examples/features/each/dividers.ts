// Dividers take the colours of the players on each side, and thicken as they move apart.
// Insets take their players' colours too.
import { split } from '../game.js';

split.configure({ merge: false, divider: { width: 8, farWidth: 24, colorOf: (player) => player.color } });
