/**
 * Add-ons for the three.js adapter. A game pays only for those that it imports.
 * @module
 */
export { pullInBefore } from './pull-in.js';

export type { PullInOptions } from './pull-in.js';
