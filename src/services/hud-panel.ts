import type { Rect } from '../geometry/types.js';
import { Box, Vector, Vector3 } from '../geometry/vector.js';
import type { HudCorner, HudSize } from './hud-options.js';
import type { AnyView } from './positions.js';

/** Where to draw a player's HUD, in screen units. */
export interface Hud<Player> extends Readonly<Rect> {
  readonly player: Player;
  /** Its size over the wanted one: under 1 where its view has no room, and as the view grows or shrinks away. */
  readonly scale: number;
  /**
   * Whether it is inside its view and the safe area, and clear of insets and other HUDs. Briefly not so after a
   * split.
   */
  readonly fits: boolean;
}

/** Screen units, and parts of the wanted size, within which a HUD has arrived. */
const ARRIVED = { distance: 0.05, scale: 0.001 };

/**
 * The part of the way from its corner to its present goal at which a HUD prefers to be. So it moves only for a clear
 * gain.
 */
const HYSTERESIS = 0.4;

/** The greatest rate, in radians a second, to which a spring stiffens so as not to overshoot. */
const MAX_BRAKING_RATE = 30;

/** A HUD, and its motion. */
export class Panel<Player> extends Box implements Hud<Player> {
  scale = 0;
  fits = false;
  view: AnyView<Player> | undefined = undefined;
  corner: HudCorner = 'top-left';
  readonly size = new Vector();
  /** In these three, x and y are of its centre, and z is its scale. */
  readonly now = new Vector3();
  readonly goal = new Vector3();
  readonly speed = new Vector3();
  /** Its rectangle at its goal, which other HUDs keep clear of. */
  readonly reserved = new Box();
  isNew = true;
  /** From its goal to its corner, as last measured. The nearest HUD chooses its place first. */
  cornerDistanceSquared = 0;

  constructor(readonly player: Player) {
    super();
  }

  /** Sets where its centre would be with no obstacles, and tells whether that has moved by over a screen unit. */
  updatePreferred({ width, height }: HudSize, preferred: Vector): boolean {
    const { corner, goal, size } = this;
    const isRight = corner === 'nearest' ? goal.x > width / 2 : corner.endsWith('right');
    const isLow = corner === 'nearest' ? goal.y > height / 2 : corner.startsWith('bottom');
    const hysteresis = this.isNew ? 0 : HYSTERESIS;
    const cornerX = isRight ? width - size.x / 2 : size.x / 2;
    const cornerY = isLow ? height - size.y / 2 : size.y / 2;
    this.cornerDistanceSquared = (goal.x - cornerX) ** 2 + (goal.y - cornerY) ** 2;
    const x = (1 - hysteresis) * cornerX + hysteresis * goal.x;
    const y = (1 - hysteresis) * cornerY + hysteresis * goal.y;
    const differs = Math.abs(x - preferred.x) + Math.abs(y - preferred.y) > 1;
    preferred.x = x;
    preferred.y = y;
    return differs;
  }

  /** A critically damped spring, solved exactly, so that it is the same at any frame rate. */
  advanceSpring(step: { readonly seconds: number; readonly rate: number }): void {
    const { now, goal, speed } = this;
    const { seconds } = step;
    // After a push it may be too fast to stop at its goal, unless the spring is as stiff as this.
    const closing = speed.x * (goal.x - now.x) + speed.y * (goal.y - now.y);
    const stopping = closing / ((goal.x - now.x) ** 2 + (goal.y - now.y) ** 2 + 1);
    const rate = Math.max(step.rate, Math.min(MAX_BRAKING_RATE, stopping));
    const decay = Math.exp(-rate * seconds);
    const x = speed.x + rate * (now.x - goal.x);
    const y = speed.y + rate * (now.y - goal.y);
    now.x = goal.x + (now.x - goal.x + x * seconds) * decay;
    now.y = goal.y + (now.y - goal.y + y * seconds) * decay;
    speed.x = (speed.x - rate * x * seconds) * decay;
    speed.y = (speed.y - rate * y * seconds) * decay;
    const scaleDecay = Math.exp(-step.rate * seconds);
    const z = speed.z + step.rate * (now.z - goal.z);
    now.z = Math.max(0, Math.min(1, goal.z + (now.z - goal.z + z * seconds) * scaleDecay));
    speed.z = (speed.z - step.rate * z * seconds) * scaleDecay;
    const isThere = Math.abs(now.x - goal.x) + Math.abs(now.y - goal.y) < ARRIVED.distance;
    if (isThere && Math.abs(now.z - goal.z) < ARRIVED.scale) now.copy(goal);
  }

  /** Sets `out` to its rectangle at a centre and scale. */
  outline({ x, y, z }: Vector3, out: Box): void {
    out.width = z * this.size.x;
    out.height = z * this.size.y;
    out.x = x - out.width / 2;
    out.y = y - out.height / 2;
  }
}
