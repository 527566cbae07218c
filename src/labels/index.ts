/**
 * Shows DOM elements at places in the world, in every view.
 * @module
 */
export { ViewLabels } from './view-labels.js';

export type { ByView, Label, LabelAxes } from './types.js';
