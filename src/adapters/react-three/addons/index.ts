/**
 * Add-ons for React Three Fiber. Each goes inside `<SplitScreen>`, and a game pays only for those that it imports.
 * @module
 */
export { splitComposer } from './composer.js';
export { useAddon, useViewFrame } from './hooks.js';
export { Html } from './html.js';
export { PerView } from './per-view.js';

export type { HtmlProps } from './html.js';
