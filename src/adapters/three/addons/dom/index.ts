/**
 * The add-ons for three.js that work with the page: its elements and its pointer events.
 * @module
 */
export { splitControls } from './controls.js';
export { splitLabels } from './labels.js';

export type { PickingControls } from './controls.js';
