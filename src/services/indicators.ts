import type { Frame, Frame3D, View, View3D } from '../views/types.js';
import { Convex } from '../geometry/convex.js';
import type { Point, Rect } from '../geometry/types.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { notNegative, reject, shape } from '../support/checks.js';
import type { Positioned3D } from '../options/types-3d.js';
import { checkSafeArea, type Obstacle, Obstacles, type SafeArea } from './obstacles.js';
import {
  type AnyFrame,
  type AnyView,
  haveSamePlayers,
  checkFrame,
  fullViewOf,
  isFirstPerson,
  locateIn,
  type Positioned,
} from './positions.js';

export interface IndicatorOptions {
  /**
   * Screen units between an indicator and the edge of its view. It is less where the player is near that edge.
   * @default 24
   */
  margin?: number;
  /**
   * Screen units round a player that their indicators leave clear, besides the margin. At 0 they may be covered.
   * @default 16
   */
  playerRadius?: number;
  /** @default the whole screen */
  safeArea?: SafeArea;
}

/** A screen point near the edge of a view, or on the target once that has come within the margin. */
export interface Indicator extends Point {
  /** Radians on screen, clockwise from pointing right. */
  angle: number;
  /** World units to the target. */
  distance: number;
  /** Whether the target is outside the view, or under an inset. */
  offScreen: boolean;
}

class Arrow implements Indicator {
  x = 0;
  y = 0;
  angle = 0;
  distance = 0;
  offScreen = false;
}

/** The search for a clear angle round a player: radians in a step, and halvings of the last step. */
const TURN_SEARCH = { step: Math.PI / 12, halvings: 7 };

/** What the pointing is from and to: in the world, and on screen. */
const origin = new Vector3();
const target = new Vector3();
const start = new Vector();
const end = new Vector();
const piece = new Convex();
const largest = new Vector();

/** Finds where, on the edge of a view, to point at what lies outside it. */
export class Indicators {
  /** Rectangles on screen that indicators stop short of, such as what `HudLayout.update` returns. */
  avoid: readonly Readonly<Rect>[] = [];
  readonly #margin: number;
  readonly #playerClearance: number;
  readonly #safeArea: SafeArea;
  readonly #obstacles = new Obstacles();
  readonly #arrow = new Arrow();

  constructor(options: IndicatorOptions = {}) {
    shape({ margin: notNegative, playerRadius: notNegative, safeArea: checkSafeArea })(options, 'options');
    const { margin = 24, playerRadius = 16 } = options;
    this.#margin = margin;
    this.#playerClearance = playerRadius > 0 ? playerRadius + margin : 0;
    this.#safeArea = { ...options.safeArea };
  }

  /**
   * Points from a player, or from the middle of a view, to a player or a place. The result is valid until the next
   * call. There is none if the player has no view, or the target is at NaN.
   */
  aim<Player>(
    frame: Frame<Player>,
    from: Player | View<Player>,
    to: Player | Positioned,
  ): Indicator | undefined;
  aim<Player>(
    frame: Frame3D<Player>,
    from: Player | View3D<Player>,
    to: Player | Positioned3D,
  ): Indicator | undefined;
  aim(frame: AnyFrame, from: unknown, to: unknown): Indicator | undefined {
    checkFrame(frame);
    if (!Array.isArray(this.avoid)) reject('avoid', 'an array of rectangles', this.avoid);
    const view = (frame.views as unknown[]).includes(from) ? (from as AnyView) : fullViewOf(frame, from);
    if (!view || !locateIn(frame, to, 'to', target)) return undefined;
    if (!this.#findStart(frame, view, from)) return undefined;
    view.worldToScreen(target, end);

    const obstacles = this.#obstacles;
    obstacles.surround(frame, view, this.#safeArea);
    const arrow = this.#arrow;
    arrow.offScreen = !haveSamePlayers(view, frame.viewAt(end));
    arrow.angle = Math.atan2(end.y - start.y, end.x - start.x);
    arrow.distance = Math.sqrt(
      (target.x - origin.x) ** 2 + (target.y - origin.y) ** 2 + (target.z - origin.z) ** 2,
    );
    obstacles.addSides();
    for (const rect of this.avoid) if (rect.width > 0) obstacles.addRect(rect);
    for (const obstacle of obstacles.items) this.#stopAt(obstacle);
    const isOnPlayer = (end.x - start.x) ** 2 + (end.y - start.y) ** 2 < this.#playerClearance ** 2;
    if (isOnPlayer && arrow.offScreen && from !== view && !isFirstPerson(view))
      this.#placeAtAngle(this.#findTurn());
    arrow.x = end.x;
    arrow.y = end.y;
    return arrow;
  }

  /**
   * The angle by which the arrow must move round its player to be clear of obstacles, or 0 if none is clear. At some
   * heading it must flip from one side to the other. Favouring one direction keeps that flip away from the commonest
   * heading, which is straight at the edge, as at a friend across a divider.
   */
  #findTurn(): number {
    for (let turn = TURN_SEARCH.step; turn < 1.4 * Math.PI; turn += TURN_SEARCH.step) {
      const clockwise = this.#leastTurn(turn, 1);
      const anticlockwise = this.#leastTurn(turn, -0.5);
      if (clockwise < anticlockwise) return clockwise;
      if (anticlockwise < Infinity) return -0.5 * anticlockwise;
    }
    return 0;
  }

  /** The least clear turn in the step that ends at `turn`, each counting `rate` times; or Infinity. */
  #leastTurn(turn: number, rate: number): number {
    if (!this.#isClearAt(rate * turn)) return Infinity;
    for (let k = 1; k <= TURN_SEARCH.halvings; k++) {
      if (this.#isClearAt(rate * (turn - TURN_SEARCH.step / 2 ** k))) turn -= TURN_SEARCH.step / 2 ** k;
    }
    return turn;
  }

  /** Puts `end` just clear of the player, `turn` radians from the arrow's own direction. */
  #placeAtAngle(turn: number): void {
    end.x = start.x + this.#playerClearance * Math.cos(this.#arrow.angle + turn);
    end.y = start.y + this.#playerClearance * Math.sin(this.#arrow.angle + turn);
  }

  #isClearAt(turn: number): boolean {
    this.#placeAtAngle(turn);
    const { x, y } = end;
    for (const obstacle of this.#obstacles.items) this.#stopAt(obstacle);
    return end.x === x && end.y === y;
  }

  /** Sets where the pointing is from, in the world and on screen, unless it is from one who has left. */
  #findStart(frame: AnyFrame, view: AnyView, from: unknown): boolean {
    const isOwn = isFirstPerson(view);
    const player = from === view && isOwn ? view.players[0] : from;
    if (player !== view) {
      if (!locateIn(frame, player, 'from', origin)) return false;
      if (!isOwn && view.contains(view.worldToScreen(origin, start))) return true;
    }
    findMiddle(view, start);
    if (player === view) {
      origin.z = 0;
      view.screenToWorld(start, origin);
    }
    return true;
  }

  /** Moves `end` back to where the line from `start` comes within the margin of an obstacle. */
  #stopAt({ items: planes }: Obstacle): void {
    let clearance = -Infinity;
    for (const plane of planes) {
      clearance = Math.max(clearance, plane.x * start.x + plane.y * start.y - plane.offset);
    }
    // From under an inset or a HUD, the line goes on to the view's edge.
    if (clearance < 0 && planes.length > 1) return;
    const margin = Math.min(this.#margin, clearance / (clearance < 0 ? 1 : 2));
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    let enters = 0;
    let leaves = 1;
    for (let k = 0; k < planes.length && enters < leaves; k++) {
      const { x, y, offset } = planes[k];
      const outside = x * start.x + y * start.y - offset - margin;
      const rate = x * dx + y * dy;
      if (rate < 0) enters = Math.max(enters, -outside / rate);
      else if (outside > -1e-9) return;
      else if (rate > 0) leaves = Math.min(leaves, -outside / rate);
    }
    if (enters >= leaves) return;
    end.x = start.x + enters * dx;
    end.y = start.y + enters * dy;
  }
}

/** The centroid of a view; or of its largest polygon, if the view is so concave that it leaves out its own. */
function findMiddle(view: AnyView, out: Vector): void {
  let total = 0;
  let most = 0;
  largest.x = view.box.x;
  largest.y = view.box.y;
  out.copy(largest);
  for (const polygon of view.polygons) {
    piece.setPolygon(polygon);
    piece.measure();
    if (piece.area <= 0) continue;
    total += piece.area;
    out.x += ((piece.centroid.x - out.x) * piece.area) / total;
    out.y += ((piece.centroid.y - out.y) * piece.area) / total;
    if (piece.area > most) largest.copy(piece.centroid);
    most = Math.max(most, piece.area);
  }
  if (!view.contains(out)) out.copy(largest);
}
