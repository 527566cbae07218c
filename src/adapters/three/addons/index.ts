/**
 * Add-ons for the three.js adapter. A game pays only for those that it imports.
 * @module
 */
export { attachCamera } from './attach-camera.js';
export { splitAudio } from './audio.js';
export { centerEffect } from './center-effect.js';
export { fitShadow } from './fit-shadow.js';
export { pullInBefore } from './pull-in.js';

export type { CenteredEffect } from './center-effect.js';
export type { FitShadowOptions } from './fit-shadow.js';
export type { PullInOptions } from './pull-in.js';
