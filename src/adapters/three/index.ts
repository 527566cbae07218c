export type {
  Composer,
  ThreeOptions,
  ThreeRenderer,
  ThreeSplitScreenOptions,
  ViewCamera,
} from './options.js';
export { ThreeSplitScreen } from './three-split-screen.js';
