export { usePlayer, useSplitFrame, useSplitScreen } from './hooks.js';
export type { MaybeRef, SplitScreenProps } from './props.js';
export type { FrameListener } from './session.js';
export { SplitScreen } from './split-screen.js';
