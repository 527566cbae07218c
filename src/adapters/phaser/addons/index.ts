/**
 * Add-ons for the Phaser adapter. A game pays only for those that it imports.
 * @module
 */
export { centerEffect } from './center-effect.js';
export { splitLabels } from './split-labels.js';

export type { CenteredEffect } from './center-effect.js';
