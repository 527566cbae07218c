import type { Lens } from './camera/lens.js';
import type { BaseView } from './frame/base-view.js';
import { LiveFrame } from './frame/frame.js';
import type { Size } from './geometry/types.js';
import { Planner } from './layout/planner.js';
import { Motion } from './motion/motion.js';
import type { Settings } from './options/settings.js';
import { Events } from './party/events.js';
import { Roster } from './party/roster.js';
import { track } from './party/tracking.js';
import { Stage } from './stage.js';

/** The screen that is laid out until the game has one with any area. */
const STAND_IN = { width: 1920, height: 1080 };

/** Runs an update: players, the settled layout, motion toward it, and the frame. Its input is checked already. */
export class Director<View extends BaseView> {
  readonly roster = new Roster();
  readonly events = new Events();
  readonly stage: Stage;
  readonly frame: LiveFrame<View>;
  private readonly planner = new Planner();
  readonly motion = new Motion();
  private hasHadArea = false;

  constructor(
    private readonly lens: Lens<View>,
    settings: Settings,
  ) {
    this.stage = new Stage(settings);
    this.frame = new LiveFrame(this.roster, this.motion, lens);
    Object.assign(this.stage.screen, STAND_IN);
    Object.assign(this.motion.backdrop.shift, { x: STAND_IN.width / 2, y: STAND_IN.height / 2 });
    this.motion.backdrop.leader.stand.copy(this.motion.backdrop.shift);
  }

  configure(settings: Settings): void {
    this.stage.isReshaped ||= settings.reshapes(this.stage.settings);
    this.stage.settings = settings;
    this.planner.configure(settings);
  }

  update(size: Size): void {
    const { stage, roster, lens, frame } = this;
    if (size.width !== frame.width || size.height !== frame.height || stage.isFresh) this.resize(size);
    const { transition } = stage.settings;
    stage.fade = stage.isFresh || transition === 0 ? 1 : stage.seconds / transition;
    lens.advance(stage);
    stage.isReshaped ||= roster.hasChanged || stage.isFresh;
    for (let k = 0; k < roster.seats.length; k++) {
      const seat = roster.seats[k];
      if (seat.isPresent && seat.subject) track(seat, lens, stage);
      stage.isReshaped ||= seat.hasTeleported;
    }
    this.planner.plan(roster, lens, stage);
    this.motion.update(roster.seats, lens, stage);
    frame.compose(stage);
    if (stage.isRegrouped && !stage.isFresh) this.events.collect(stage.players);
    this.remember();
    this.events.deliver();
  }

  private resize({ width, height }: Size): void {
    const { stage, frame } = this;
    const { screen } = stage;
    frame.width = width;
    frame.height = height;
    if (width > 0 && height > 0) {
      this.motion.rescale(width / screen.width, height / screen.height);
      stage.isResized = width !== screen.width || height !== screen.height;
      stage.isFresh ||= !this.hasHadArea;
      this.hasHadArea = true;
      screen.width = width;
      screen.height = height;
    }
    stage.shortSide = Math.min(screen.width, screen.height);
  }

  /** Only an update that ran to its end counts as the last one. */
  private remember(): void {
    const { stage, roster } = this;
    for (let k = 0; k < roster.seats.length; k++) {
      const seat = roster.seats[k];
      seat.formerGroup = seat.group;
      seat.formerStand.copy(seat.stand);
      seat.ownGroup.formerSize = seat.ownGroup.members.count;
      seat.hasTeleported = false;
    }
    roster.sweep();
    roster.hasChanged = stage.isFresh = stage.isResized = stage.isReshaped = stage.isRegrouped = false;
  }
}
