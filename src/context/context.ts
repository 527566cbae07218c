import type { Size } from '../geometry/types.js';
import { Box } from '../geometry/vector.js';
import type { Settings } from '../options/settings.js';
import type { Projection, Update } from '../projection/projection.js';
import type { ReadOnly } from '../support/read-only.js';
import { LEAP } from '../support/tuning.js';

/** What every stage may read of the update that is running. Only the pipeline writes it. */
export interface Context extends Update {
  readonly projection: Projection;
  /** The lesser of the screen's sides. Margins are parts of it. */
  readonly shortSide: number;
  /** Pixels. A longer move in this update is a leap. */
  readonly leap: number;
  /** The screen of the last update. */
  readonly previousScreen: ReadOnly<Box>;
}

export class LiveContext implements Context {
  /** Until the game has a screen with any area, a usual one is laid out. */
  readonly screen = Object.assign(new Box(), { width: 1920, height: 1080 });
  readonly previousScreen = Object.assign(new Box(), this.screen);
  shortSide = 0;
  seconds = 0;
  fade = 0;
  isFirst = true;
  isResized = false;
  isPreview = false;
  leap = 0;
  private hasHadArea = false;

  constructor(
    readonly projection: Projection,
    public settings: Settings,
  ) {}

  /** Call it once `seconds` is set. */
  begin(
    { width, height }: Size,
    changes: { readonly isChanged: boolean; readonly hasJumped: boolean },
  ): void {
    const { screen, previousScreen } = this;
    if (width > 0 && height > 0) {
      this.isFirst ||= !this.hasHadArea;
      this.hasHadArea = true;
      screen.width = width;
      screen.height = height;
    }
    this.isResized = screen.width !== previousScreen.width || screen.height !== previousScreen.height;
    this.shortSide = Math.min(screen.width, screen.height);
    const { transition } = this.settings;
    this.leap = LEAP * this.shortSide * Math.max(1, 60 * this.seconds);
    this.isPreview = this.seconds === 0 && (changes.isChanged || changes.hasJumped);
    this.fade =
      this.isFirst || transition === 0 || (this.isPreview && changes.hasJumped)
        ? 1
        : this.seconds / transition;
    this.projection.advance(this);
  }

  commit(): void {
    this.isFirst = false;
    this.previousScreen.copy(this.screen);
  }
}
