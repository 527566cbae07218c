export { PhaserSplitScreen } from './phaser-split-screen.js';
export type { PhaserOptions, PhaserSplitScreenOptions } from './phaser-split-screen.js';
export { SplitScreenPlugin } from './plugin.js';
