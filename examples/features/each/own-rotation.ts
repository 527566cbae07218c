// Each camera turns by itself: here, to keep the island's middle at the top.
import { split } from '../game.js';

split.configure({ rotationOf: ({ x, y }) => (Math.atan2(-x, y) * 180) / Math.PI });
