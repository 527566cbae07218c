export { PixiSplitScreen } from './pixi-split-screen.js';
export type { PixiSplitScreenOptions } from './pixi-split-screen.js';
