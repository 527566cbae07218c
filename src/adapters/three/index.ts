export type {
  Composer,
  ThreeOptions,
  ThreeRenderer,
  ThreeSplitScreenOptions,
  ViewCamera,
  ViewListener,
} from './options.js';
export { ThreeSplitScreen } from './three-split-screen.js';
