/**
 * What only some PixiJS games need. Each call lasts until the split screen is disposed of, and returns a function that
 * ends it sooner.
 * @module
 */
export { attachCamera } from './attach-camera.js';
export { centerEffect } from './center-effect.js';
