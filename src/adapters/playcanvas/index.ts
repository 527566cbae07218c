export { PlayCanvasSplitScreen } from './playcanvas-split-screen.js';
export { SplitScreenScript } from './script.js';
export type {
  Effects,
  GameCamera,
  PlayCanvasOptions,
  PlayCanvasSplitScreenOptions,
  ViewListener,
} from './options.js';
