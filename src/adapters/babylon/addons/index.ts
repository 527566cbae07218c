/**
 * What only some Babylon.js games need.
 * @module
 */
export { centerEffect } from './center-effect.js';
export { fitShadow } from './fit-shadow.js';
export { pullInBefore } from './pull-in.js';
export { soundAnchor } from './sound-anchor.js';

export type { FitShadowOptions } from './fit-shadow.js';
export type { PullInOptions } from './pull-in.js';
export type { SoundAnchorOptions } from './sound-anchor.js';
