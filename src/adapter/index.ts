/**
 * What an adapter needs beyond the core. A `target` is the canvas or texture that the whole screen is drawn across,
 * in device pixels. Margins and reaches are in screen units.
 * @module
 */
export { startDrag } from '../services/drag.js';
export { DragTracker } from '../services/drag-tracker.js';
export { between, isObject, notNegative, ofType, positive, reject, shape } from '../support/checks.js';
export { addOn } from './add-on.js';
export { outlineTracer, strokeLines } from './context-2d.js';
export { readColor } from './css-color.js';
export { boundingRect, cullingPlanes, CullingRegion, viewOverhang, visitBoundingEdges } from './culling.js';
export { deviceBox, isShown, snapToPixel } from './device-box.js';
export { effectBox } from './effect-box.js';
export { effectReach } from './effect-reach.js';
export { FrameClock, maxStepSeconds } from './frame-clock.js';
export { traceLines } from './line-triangles.js';
export { listen } from './listen.js';
export { mergingBox } from './merging-box.js';
export { separateOptions, withOwnCameras } from './options.js';
export { Overrides } from './overrides.js';
export { PlayerVisibility } from './player-visibility.js';
export { isAtLeast, requireEngine } from './require-engine.js';
export { SceneSplitScreen } from './scene-split-screen.js';
export { createScratchContext } from './scratch-context.js';
export { uncoveredPolygons } from './uncovered.js';
export { centredSpread, viewFocus } from './view-focus.js';
export { traceView } from './view-triangles.js';

export type { Drag } from '../services/drag.js';
export type { PointerPhase } from '../services/drag-tracker.js';
export type { Check } from '../support/checks.js';
export type { Color } from './css-color.js';
export type { Edge, Outlined } from './culling.js';
export type { Boxed } from './device-box.js';
export type { EffectSampling } from './effect-reach.js';
export type { EngineRequirement } from './require-engine.js';
export type { SceneEngine, SceneOptions } from './scene-split-screen.js';
export type { ViewFocus } from './view-focus.js';
