import { type Frame, HudLayout, type HudSize, Indicators, type Point, type Rect } from 'couchcam';
import { drawBird } from './art/creatures.js';
import { at, type Context, cream, disc, fill, ink, pill, ring, write, yellow } from './art/paint.js';
import type { Flock } from './flock.js';
import { type Duck, secondsBetweenQuacks } from './rules/ducks.js';
import type { Game } from './rules/game.js';
import { distance, home, nearest } from './rules/pond.js';

const panel = { width: 124, height: 38 };
/** Only the score, for a view that has no room for a panel. */
const badge = { width: 28, height: 28 };
const margin = 6;
/** The least that a panel may shrink to, with its smallest text still readable. */
const leastScale = 0.9;
/** The most of the screen that panels may cover. */
const mostCovered = 0.08;
const secondsOfGreeting = 3;
const backing = '#12303fe6';
const arrowhead = new Path2D('M27 0 10 12 10-12z');

type Place = Rect & { scale: number; fits: boolean };

/** All that is drawn in screen units: each duck's score, an arrow to where they should go, and who is who. */
export class Hud {
  readonly layout = new HudLayout<Duck>({ size: panel, corner: 'nearest', margin });
  readonly #places = new Map<Duck, Place>();
  readonly #largeArrows = { scale: 1, indicators: new Indicators({ margin: 32, playerRadius: 30 }) };
  readonly #smallArrows = { scale: 0.65, indicators: new Indicators({ margin: 19, playerRadius: 18 }) };
  /** The seconds left in which each duck bears the name of its control. */
  readonly #greetings = new Map<Duck, number>();

  /** Shows a person which duck is theirs. */
  greet(duck: Duck): void {
    this.#greetings.set(duck, secondsOfGreeting);
  }

  draw(context: Context, frame: Frame<Duck>, game: Game, flock: Flock, seconds: number): void {
    // From its middle to its beak, a duck is about one and a half times its radius.
    const playerRadius = Math.max(
      ...game.ducks.map((duck) => 1.5 * duck.radius * (frame.viewOf(duck)?.camera.zoom ?? 0)),
    );
    this.layout.configure({ playerRadius, size: (duck) => sizeOf(frame, duck, game.ducks.length) });
    this.#places.clear();
    for (const hud of this.layout.update(frame, seconds))
      this.#places.set(hud.player, cornerOfInset(frame, hud.player) ?? hud);
    this.#largeArrows.indicators.avoid = this.#smallArrows.indicators.avoid = [...this.#places.values()];
    for (const duck of game.ducks) {
      const duckling = duck.train.length === 0 ? nearest(duck, game.lost) : undefined;
      if (duckling || distance(duck, home) > 2 * home.radius)
        this.#point(context, frame, duck, duckling ?? home);
    }
    for (const [player, hud] of this.#places) {
      // One that glides across another view is dimmed, and more so across a duck. One with no room yet fades in.
      const isOverDuck = coversDuck(frame, middleOf(hud), showsPanel(hud) ? hud : badge);
      const opacity = isOverDuck ? 0.25 : hud.fits ? 1 : 0.45;
      context.globalAlpha = opacity * Math.min(1, hud.height / (0.6 * badge.height));
      if (!showsPanel(hud)) drawBadge(context, player, middleOf(hud));
      else at(context, hud, 0, hud.scale, () => drawPanel(context, player, flock.people.get(player)?.label));
    }
    for (const [duck, secondsLeft] of this.#greetings) {
      const label = flock.people.get(duck)?.label;
      if (!label || secondsLeft <= 0) {
        this.#greetings.delete(duck);
        continue;
      }
      this.#greetings.set(duck, secondsLeft - seconds);
      context.globalAlpha = Math.min(1, 2 * secondsLeft);
      drawGreeting(context, frame, duck, label);
    }
  }

  #point(context: Context, frame: Frame<Duck>, duck: Duck, goal: Point): void {
    const { scale, indicators } = showsPanel(this.#places.get(duck)) ? this.#largeArrows : this.#smallArrows;
    const arrow = indicators.aim(frame, duck, goal);
    if (!arrow?.offScreen || coversDuck(frame, arrow, { width: 24 * scale, height: 24 * scale })) return;
    at(context, arrow, arrow.angle, scale, () => {
      fill(context, arrowhead, duck.color);
      disc(context, 0, 0, 16, duck.color);
      disc(context, 0, 0, 13, ink);
      if (goal === home) ring(context, { x: 0, y: 0 }, 6.5, 4.5, '#e6bb6c');
    });
    if (goal !== home)
      at(context, arrow, -Math.PI / 2, 0.25 * scale, () => drawBird(context, yellow, { head: 1.35 }));
  }
}

/** Insets dart about to keep clear of players. A badge that glided after one would cross its duck, so it is pinned on. */
function cornerOfInset(frame: Frame<Duck>, duck: Duck): Place | undefined {
  const { overlay, box, players } = frame.viewOf(duck)!;
  if (!overlay) return undefined;
  const scale = Math.min(1, box.height / (2 * badge.height));
  const [width, height] = [scale * badge.width, scale * badge.height];
  return { x: box.x + width * players.indexOf(duck), y: box.y, width, height, scale, fits: true };
}

function sizeOf(frame: Frame<Duck>, duck: Duck, duckCount: number): HudSize {
  const { box } = frame.viewOf(duck)!;
  const isCrowded = duckCount * panel.width * panel.height > mostCovered * frame.width * frame.height;
  const isThin = box.width < panel.width + 2 * margin || box.height < panel.height + 2 * margin;
  return isCrowded || isThin ? badge : panel;
}

/** Whether a duck shows within a box of this size round a point of the screen. */
function coversDuck(frame: Frame<Duck>, middle: Point, { width, height }: HudSize): boolean {
  return frame.views.some((view) =>
    view.players.some((duck) => {
      const { x, y } = view.worldToScreen(duck);
      return Math.abs(x - middle.x) < width / 2 + margin && Math.abs(y - middle.y) < height / 2 + margin;
    }),
  );
}

const showsPanel = (room: Rect | undefined): boolean => (room?.width ?? 0) >= leastScale * panel.width;

const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** How ready their next quack is, from 0 to 1. */
const chargeOf = (duck: Duck): number => 1 - Math.max(0, duck.secondsToQuack) / secondsBetweenQuacks;

/** It is square and filled, so as not to be taken for an arrow. */
function drawBadge(context: Context, duck: Duck, { x, y }: Point): void {
  const { width, height } = badge;
  context.beginPath();
  context.roundRect(x - width / 2 + 1, y - height / 2 + 1, width - 2, height - 2, 6);
  Object.assign(context, { fillStyle: duck.color, strokeStyle: ink, lineWidth: 2 });
  context.fill();
  context.stroke();
  write(context, String(duck.rescued), x, y - 1, 14, ink);
  pill(context, x - 8, y + 7, 16 * chargeOf(duck), 2.5, ink);
}

function drawPanel(context: Context, duck: Duck, control: string | undefined): void {
  const middle = { x: panel.height / 2, y: panel.height / 2 };
  const status = duck.secondsUnder > 0 ? 'dunked!' : (control ?? 'bot');
  pill(context, 0, 0, panel.width, panel.height, backing);
  ring(context, middle, 14, 3, duck.color, chargeOf(duck));
  write(context, String(duck.rescued), middle.x, middle.y + 1, 14, cream);
  write(context, duck.name, 41, 13, 13, duck.color, 'left');
  write(context, status, 41, 27, 11.5, control ? cream : '#9dbcc6', 'left');
  if (duck.train.length > 0)
    write(context, `+${duck.train.length}`, panel.width - 8, 14, 13, yellow, 'right');
}

function drawGreeting(context: Context, frame: Frame<Duck>, duck: Duck, label: string): void {
  const view = frame.viewOf(duck);
  if (!view) return;
  const { x, y } = view.worldToScreen(duck);
  const top = Math.max(view.box.y, y - 1.5 * duck.radius * view.camera.zoom - 20);
  pill(context, x - 30, top, 60, 20, duck.color);
  write(context, label, x, top + 11, 12, ink);
}
