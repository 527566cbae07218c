export { BabylonSplitScreen } from './babylon-split-screen.js';
export type { BabylonOptions, BabylonSplitScreenOptions, ViewListener } from './options.js';
