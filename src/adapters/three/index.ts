export type { Composer, ThreeOptions, ThreeRenderer, ThreeSplitScreenOptions } from './options.js';
export { ThreeSplitScreen } from './three-split-screen.js';
