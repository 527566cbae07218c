/**
 * The add-on for PixiJS that works with the page's elements.
 * @module
 */
export { splitLabels } from './split-labels.js';
