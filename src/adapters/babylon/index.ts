export { BabylonSplitScreen } from './babylon-split-screen.js';
export type { BabylonOptions, BabylonSplitScreenOptions } from './options.js';
