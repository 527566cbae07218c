import type { Behaviour } from './behaviours/behaviour.js';
import { Behaviours } from './behaviours/index.js';
import { Shake } from './behaviours/shake.js';
import { LiveContext } from './context/context.js';
import { Events } from './events.js';
import { LiveFrame } from './frame/frame.js';
import { Framer } from './framing/framer.js';
import type { Size } from './geometry/types.js';
import { inspect, type Inspection } from './inspection.js';
import { Planner } from './layout/planner.js';
import type { Settings } from './options/settings.js';
import type { Projection } from './projection/projection.js';
import { Roster } from './targets/roster.js';
import { Tiler } from './tiling/tiler.js';
import { Transition } from './transition/transition.js';

/** Runs the stages of an update in order. Its input is checked already. */
export class Pipeline {
  readonly roster = new Roster();
  readonly events = new Events();
  readonly shake = new Shake();
  readonly frame = new LiveFrame(this.roster);
  readonly context: LiveContext;
  private readonly planner = new Planner();
  private readonly framer = new Framer(this.planner.plan);
  private readonly transition: Transition;
  private readonly tiler = new Tiler();
  private readonly behaviours: Behaviours;

  constructor(projection: Projection, behaviour: Behaviour, settings: Settings) {
    this.behaviours = new Behaviours(this.shake, behaviour);
    this.context = new LiveContext(projection, settings);
    this.transition = new Transition(this.framer, this.context);
  }

  configure(settings: Settings): void {
    this.roster.markChange(settings.changesLayout(this.context.settings));
    this.context.settings = settings;
    this.planner.configure(settings);
  }

  /** Call it once `context.seconds` is set: a fractional argument would be garbage. */
  update(size: Size): void {
    const { context, behaviours } = this;
    // Until they run again, these two stages still hold the last frame.
    const previousFrame = this.transition;
    const previousTiling = this.tiler;

    context.begin(size, this.roster);
    const targets = this.roster.update(previousFrame, context);
    const plan = this.planner.update(targets, previousFrame, context);
    behaviours.begin(targets, plan, context);
    this.framer.update(behaviours.framing, plan, context);
    const cameras = this.transition.update(behaviours, plan, previousTiling, context);
    const tiling = this.tiler.update(plan, cameras, context);
    this.frame.compose(size, cameras, tiling, context);
    if (plan.isRegrouped && !context.isFirst) this.events.collect(plan.players);

    // Only an update that ran to its end counts as the last one.
    this.planner.commit();
    this.roster.commit(this.transition);
    context.commit();
    this.events.deliver();
  }

  inspect<Player>(): Inspection<Player> {
    return inspect(this.planner.plan, this.transition, this.context);
  }
}
