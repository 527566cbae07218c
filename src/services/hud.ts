import { Box, Vector } from '../geometry/vector.js';
import { isObject, notNegative, reject } from '../support/checks.js';
import type { Changes } from '../options/changes.js';
import { clear, sort } from '../support/lists.js';
import { checkCorner, checkHudOptions, checkSize, CORNERS, type HudOptions } from './hud-options.js';
import { type Hud, Panel } from './hud-panel.js';
import type { SafeArea } from './obstacles.js';
import { type AnyFrame, type AnyView, checkFrame, fullViewOf, isFirstPerson } from './positions.js';
import { SpaceFinder } from './space-finder.js';

/** The most times in an update that a HUD's goal is searched for again. Each search more than halves the error. */
const MAX_REFINEMENTS = 8;
/** The most of a view's box that the HUDs which share it may cover. They all shrink alike to stay within it. */
const MAX_SHARED_AREA = 0.4;
/** Halvings in the search for the greatest scale that fits. */
const SCALE_STEPS = 6;
/**
 * In screens and seconds: how a HUD is pushed to the nearest clear place. Its speed that way is at most `landing`,
 * plus `rate` times the way left, so that it doesn't shoot far past.
 */
const PUSH = { acceleration: 35, topSpeed: 2.5, landing: 1, rate: 25 };
/** A spring has all but arrived after this many of its time constants. */
const SETTLING_TIME_CONSTANTS = 5;
/** The part of a view's size by which a player must be off its middle to count as being on one side. */
const SIDE_THRESHOLD = 0.02;

const onScreen = new Vector();
const playerBox = new Box();

/** Places a rectangle for each player inside their view, and moves it calmly as the views change. */
export class HudLayout<Player> {
  #options!: HudOptions<Player>;
  #safeArea: SafeArea = {};
  readonly #panels: Panel<Player>[] = [];
  /** The same, in the order in which they choose their places. */
  readonly #queue: Panel<Player>[] = [];
  readonly #finder = new SpaceFinder();
  readonly #screen = new Box();
  readonly #step = new SpringStep();

  constructor(options: HudOptions<Player>) {
    this.configure(options);
  }

  /** Changes options while running. If it throws, nothing has changed. */
  configure(changes: Changes<HudOptions<Player>>): void {
    if (!isObject(changes)) reject('options', 'an object', changes);
    const options = { ...this.#options, ...changes } as HudOptions<Player>;
    checkHudOptions(options);
    this.#options = options;
    this.#safeArea = { ...options.safeArea };
  }

  /** A player's HUD as of the last update; none while they have no view. */
  of(player: Player): Hud<Player> | undefined {
    for (const panel of this.#panels) if (panel.player === player) return panel;
    return undefined;
  }

  /** Returns the HUDs of all who have a view. The list is valid until the next update. */
  update(frame: AnyFrame<Player>, deltaSeconds: number): readonly Hud<Player>[] {
    checkFrame(frame);
    if (!(Number.isFinite(deltaSeconds) && deltaSeconds >= 0)) notNegative(deltaSeconds, 'deltaSeconds');
    const { transition = 0.6 } = this.#options;
    const screen = this.#screen;
    const cuts = transition === 0 || frame.width !== screen.width || frame.height !== screen.height;
    const hasRegrouped = this.#syncPlayers(frame);
    screen.width = frame.views.length > 0 ? frame.width : 0;
    screen.height = frame.height;
    this.#step.seconds = deltaSeconds;
    this.#step.screen = Math.max(frame.width, frame.height);
    this.#step.rate = SETTLING_TIME_CONSTANTS / transition;

    const panels = this.#panels;
    const queue = this.#queue;
    // The order is fixed until views change hands. Sorted on every update, two HUDs could swap places without end.
    if (hasRegrouped || cuts) {
      clear(queue);
      for (const panel of panels) queue.push(panel);
      sort(queue, choosesFirst);
    }
    for (let k = 0; k < panels.length; k++) this.#chooseGoal(queue[k], frame);
    for (const panel of panels) {
      if (cuts || panel.isNew) {
        panel.now.copy(panel.goal);
        panel.speed.set(0, 0, 0);
        if (!cuts) panel.now.z = 0;
      } else panel.advanceSpring(this.#step);
      panel.isNew = false;
      panel.scale = panel.now.z;
      panel.outline(panel.now, panel);
    }
    for (let k = 0; k < panels.length; k++) this.#keepInView(queue[k], frame);
    for (let k = 0; k < panels.length; k++) {
      for (let other = 0; other < k; other++) {
        if (overlap(panels[k], panels[other])) panels[k].fits = panels[other].fits = false;
      }
    }
    return panels;
  }

  /** Returns whether any HUD is new, gone or in another view. */
  #syncPlayers(frame: AnyFrame<Player>): boolean {
    const { size, corner = 'top-left' } = this.#options;
    const panels = this.#panels;
    for (let k = panels.length - 1; k >= 0; k--) if (!frame.viewOf(panels[k].player)) panels.splice(k, 1);
    let hasChanged = panels.length !== this.#queue.length;
    for (const view of frame.views) {
      for (const player of view.players) {
        const wantedSize = typeof size === 'function' ? size(player) : size;
        const wantedCorner = typeof corner === 'function' ? corner(player) : corner;
        const area = wantedSize ? wantedSize.width * wantedSize.height : 0;
        if (!(area > 0 && area < Infinity && wantedSize.width > 0)) checkSize(wantedSize, 'size(player)');
        if (!CORNERS.includes(wantedCorner)) checkCorner(wantedCorner, 'corner(player)');
        let panel = this.of(player) as Panel<Player> | undefined;
        if (!panel) panels.push((panel = new Panel(player)));
        const fullView = fullViewOf(frame, player);
        hasChanged ||= panel.isNew || panel.view !== fullView;
        panel.view = fullView;
        panel.corner = wantedCorner;
        panel.size.x = wantedSize.width;
        panel.size.y = wantedSize.height;
      }
    }
    return hasChanged;
  }

  /**
   * A HUD avoids only those ahead of it in the queue. If each avoided all the others, they could swap places without
   * end.
   */
  #chooseGoal(panel: Panel<Player>, frame: AnyFrame<Player>): void {
    const { goal, size } = panel;
    const view = panel.view!;
    const finder = this.#finder;
    const { obstacles } = finder;
    obstacles.surround(frame, view, this.#safeArea);
    this.#avoidPlayers(view, frame);
    let wantedArea = 0;
    let isAhead = true;
    for (const other of this.#queue) {
      if (other.view !== view) continue;
      isAhead &&= other !== panel;
      wantedArea += other.size.x * other.size.y;
      if (isAhead && other.goal.z > 0) obstacles.addRect(other.reserved);
    }
    if (panel.isNew) seedSide(panel, view, frame);
    panel.updatePreferred(frame, finder.preferred);

    const { margin = 12 } = this.#options;
    const share = Math.sqrt((MAX_SHARED_AREA * view.box.width * view.box.height) / wantedArea);
    let tooLarge = view.players.length > 1 ? Math.min(1, share) : 1;
    // With no room at all, it waits in the view for some.
    goal.x = view.box.x + view.box.width / 2;
    goal.y = view.box.y + view.box.height / 2;
    goal.z = 0;
    for (let halvings = 0; halvings <= SCALE_STEPS && goal.z < tooLarge; halvings++) {
      const scale = halvings === 0 ? tooLarge : (goal.z + tooLarge) / 2;
      finder.halfSize.x = (scale * size.x) / 2 + margin;
      finder.halfSize.y = (scale * size.y) / 2 + margin;
      if (finder.find()) {
        goal.x = finder.found.x;
        goal.y = finder.found.y;
        goal.z = scale;
      } else tooLarge = scale;
    }

    // The new goal moves the preferred place. Leaving that to later updates would tie the result to the frame rate.
    finder.halfSize.x = (goal.z * size.x) / 2 + margin;
    finder.halfSize.y = (goal.z * size.y) / 2 + margin;
    for (let round = 0; round < MAX_REFINEMENTS && goal.z > 0; round++) {
      if (!panel.updatePreferred(frame, finder.preferred) || !finder.find()) break;
      goal.x = finder.found.x;
      goal.y = finder.found.y;
    }
    panel.outline(goal, panel.reserved);
  }

  #avoidPlayers(view: AnyView<Player>, frame: AnyFrame<Player>): void {
    const { playerRadius = 16 } = this.#options;
    if (playerRadius === 0 || isFirstPerson(view)) return;
    for (const player of view.players) {
      const position = frame.positionOf(player);
      if (!position) continue;
      view.worldToScreen(position, onScreen);
      playerBox.x = onScreen.x - playerRadius;
      playerBox.y = onScreen.y - playerRadius;
      playerBox.width = playerBox.height = 2 * playerRadius;
      this.#finder.obstacles.addRect(playerBox);
    }
  }

  /** A HUD lags its goal, so an edge that closes in uses up the margin, and then pushes it. So does a split. */
  #keepInView(panel: Panel<Player>, frame: AnyFrame<Player>): void {
    const { now, speed } = panel;
    const finder = this.#finder;
    const { obstacles, found } = finder;
    obstacles.surround(frame, panel.view!, this.#safeArea);
    const ofViews = obstacles.items.length;
    for (let k = 0; this.#queue[k] !== panel; k++) {
      const other = this.#queue[k];
      if (other.view === panel.view && other.scale > 0) obstacles.addRect(other);
    }
    let canMove = this.#findNearestClear(panel);
    if (!canMove && obstacles.items.length > ofViews) {
      clear(obstacles.items, ofViews);
      canMove = this.#findNearestClear(panel);
    }
    const { seconds, screen } = this.#step;
    const distance = canMove ? Math.sqrt(finder.distanceSquared) : 0;
    panel.fits = canMove && distance < 1e-6;
    if (distance < 1e-6 || seconds === 0) return;
    const x = (found.x - now.x) / distance;
    const y = (found.y - now.y) / distance;
    const wanted = Math.min(PUSH.topSpeed * screen, PUSH.landing * screen + PUSH.rate * distance);
    const lacking = Math.max(0, wanted - speed.x * x - speed.y * y);
    const push = Math.min(lacking, PUSH.acceleration * screen * seconds, distance / seconds);
    panel.fits = push === distance / seconds;
    speed.x += push * x;
    speed.y += push * y;
    now.x += push * x * seconds;
    now.y += push * y * seconds;
    panel.outline(now, panel);
  }

  /** Finds the nearest clear place, and tells whether it is nearer the goal. In one that is not, the HUD would stick. */
  #findNearestClear({ now, goal, width, height }: Panel<Player>): boolean {
    const finder = this.#finder;
    const { found } = finder;
    finder.preferred.x = now.x;
    finder.preferred.y = now.y;
    finder.halfSize.x = width / 2;
    finder.halfSize.y = height / 2;
    if (!finder.find()) return false;
    const before = (now.x - goal.x) ** 2 + (now.y - goal.y) ** 2;
    return (found.x - goal.x) ** 2 + (found.y - goal.y) ** 2 <= before + 1e-6;
  }
}

/**
 * A HUD that may have any corner starts on its player's side of a shared view, where a split will leave it.
 * Players who are on neither side take the corners in turn.
 */
function seedSide<Player>(
  { player, goal }: Panel<Player>,
  view: AnyView<Player>,
  frame: AnyFrame<Player>,
): void {
  const { x, y, width, height } = view.box;
  const turn = view.players.indexOf(player);
  const position = frame.positionOf(player);
  goal.x = x + width / 2;
  goal.y = y + height / 2;
  onScreen.x = goal.x;
  onScreen.y = goal.y;
  if (position && view.players.length > 1) view.worldToScreen(position, onScreen);
  goal.x += sideOf(onScreen.x - goal.x, width, turn % 2 < 1);
  goal.y += sideOf(onScreen.y - goal.y, height, turn % 4 < 2);
}

function sideOf(offset: number, size: number, isFirst: boolean): number {
  if (Math.abs(offset) > SIDE_THRESHOLD * size) return Math.sign(offset);
  return isFirst ? -1 : 1;
}

const choosesFirst = <Player>(a: Panel<Player>, b: Panel<Player>): boolean =>
  !a.isNew && (b.isNew || a.cornerDistanceSquared < b.cornerDistanceSquared);

class SpringStep {
  seconds = 0;
  /** The spring's natural frequency, in radians a second. */
  rate = 0;
  /** The screen's longer side, by which speeds are measured. */
  screen = 0;
}

function overlap(a: Box, b: Box): boolean {
  return (
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1e-3 &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1e-3
  );
}
