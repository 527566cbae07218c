import type { Behaviour } from './behaviours/behaviour.js';
import { createBehaviours } from './behaviours/index.js';
import { Shake } from './behaviours/shake.js';
import { LiveContext } from './context/context.js';
import { Events } from './events.js';
import { LiveFrame } from './frame/frame.js';
import { Framer } from './framing/framer.js';
import type { Size } from './geometry/types.js';
import type { Vector3 } from './geometry/vector.js';
import { inspect, type Inspection } from './inspection.js';
import { Planner } from './layout/planner.js';
import type { Settings } from './options/settings.js';
import type { Projection } from './projection/projection.js';
import { clear } from './support/lists.js';
import { Roster } from './targets/roster.js';
import { Tiler } from './tiling/tiler.js';
import { Transition } from './transition/transition.js';
import type { ViewCamera } from './transition/view-camera.js';

/** The parts of a pipeline that 2D and 3D each have their own of. */
export interface Parts {
  readonly projection: Projection;
  readonly behaviours: readonly Behaviour[];
  readonly Camera: typeof ViewCamera;
}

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
  private readonly behaviours: Behaviour[];
  /** Those that have something to do in this update. */
  private readonly active: Behaviour[] = [];

  constructor({ projection, behaviours, Camera }: Parts, settings: Settings) {
    this.behaviours = createBehaviours(this.shake, behaviours);
    this.context = new LiveContext(projection, settings);
    this.transition = new Transition(this.framer, Camera, this.context);
  }

  configure(settings: Settings): void {
    this.roster.markChange(settings.changesLayout(this.context.settings));
    this.context.settings = settings;
    this.planner.configure(settings);
  }

  /** Call it once `context.seconds` is set: a fractional argument would be garbage. */
  update(size: Size): void {
    const { context, active } = this;
    // Until they run again, these two stages still hold the last frame.
    const previousFrame = this.transition;
    const previousTiling = this.tiler;

    context.begin(size, this.roster);
    const targets = this.roster.update(context, previousFrame);
    const plan = this.planner.update(context, targets);
    clear(active);
    for (const behaviour of this.behaviours)
      if (behaviour.begin(context, targets, plan)) active.push(behaviour);
    this.framer.update(context, active, plan);
    const cameras = this.transition.update(context, active, plan, previousTiling);
    const tiling = this.tiler.update(context, plan, cameras);
    this.frame.compose(context, size, cameras, tiling);
    if (plan.isRegrouped && !context.isFirst) this.events.collect(plan.players);

    // Only an update that ran to its end counts as the last one.
    this.planner.commit();
    this.roster.commit(this.transition);
    context.commit();
    this.events.deliver();
  }

  shiftOrigin(by: Vector3): void {
    for (const target of [...this.roster.withPlaces(), this.transition.backdrop.target])
      target.shiftOrigin(by);
    this.shake.shiftOrigin(by);
  }

  inspect<Player>(): Inspection<Player> {
    return inspect(this.context, this.planner.plan, this.transition);
  }
}
