export { CanvasSplitScreen } from './canvas-split-screen.js';
export type { CanvasOptions, CanvasSplitScreenOptions, Context2D } from './options.js';
