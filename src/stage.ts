import { Box } from './geometry/vector.js';
import type { Group } from './layout/group.js';
import { PairLines } from './layout/pair-lines.js';
import type { Settings } from './options/settings.js';
import type { Seat } from './party/seat.js';

/** What the stages of an update share, besides the seats themselves. */
export class Stage {
  /** Never empty: a minimised window keeps the layout of its last size. */
  readonly screen = new Box();
  /** The lesser of the screen's sides. Margins are parts of it. */
  shortSide = 0;
  /** The length of this update. */
  seconds = 0;
  /** The same as a part of a transition, or 1 if there is none. */
  fade = 0;
  /** How long the motions that begin in this update take. */
  duration = 0;
  /** The farthest that the layout's own workings should carry a player across the screen in this update. */
  calmStep = 0;

  /** Whether the world has no depth. */
  isFlat = true;
  /** The size of a world unit, at the distance that a camera aims at. */
  pixelsPerUnit = 1;
  /** One over the rig's length in pixels. */
  depthScale = 0;
  /** The same under perspective, and else 0: a point at depth `z` shows at `1 / (1 + z · foreshortening)` size. */
  foreshortening = 0;

  /** There is no frame to flow from, so this update settles at once. */
  isFresh = true;
  isResized = false;
  /** The settled layout jumped, so every view glides from where it was. */
  isReshaped = false;
  isRegrouped = false;
  /** How much of the last such glide is still to go, from 1 to 0. */
  reshaping = 0;

  /** The players who have a share of the screen, in order. */
  players: readonly Seat[] = [];
  groups: readonly Group[] = [];
  /** The seat of the rectangle that the layout keeps for the game, while it does. */
  spare: Seat | undefined = undefined;
  /** The settled layout's line between each two players. */
  readonly lines = new PairLines();

  constructor(public settings: Settings) {}
}
