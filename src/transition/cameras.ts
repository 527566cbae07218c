import type { Context } from '../context/context.js';
import type { Convex } from '../geometry/convex.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Member, ViewCamera } from './view-camera.js';

/** The transition stage's output. */
export interface Cameras {
  readonly active: ViewCamera[];
  /** The players who have a share of the screen, in the plan's order, and those of them who are in the tiling. */
  readonly players: readonly Member[];
  readonly tiled: readonly Member[];
  readonly spare: Member | undefined;
  /** In drawing order. */
  readonly overlays: readonly ViewCamera[];
  /** The camera for whatever no view in the tiling shows. */
  readonly backdrop: ViewCamera;
  /** While no view is in the tiling, the overlay whose picture fills the screen behind them all. */
  readonly backdropSource: ViewCamera | undefined;
  /** The part of the last change of layout that is still to go. */
  readonly layoutRemaining: number;
}

/** The part of a camera behaviour that acts on the camera as it is now. */
export interface CameraBehaviour {
  /** Runs once a camera has its pose. What it changes lasts: the camera's motion goes on from there. */
  aim?(context: Context, camera: ViewCamera): void;
  /** Has the last word on a camera. What it adds lasts for this frame only. */
  finish?(context: Context, camera: ViewCamera, cameras: ReadOnly<Cameras>): void;
}

/** What the transition stage needs to know of the last frame. */
export interface PreviousTiling {
  /** The convex parts of the screen that a camera had. */
  shapesOf(camera: ReadOnly<ViewCamera>): ReadOnly<Convex>[];
}
