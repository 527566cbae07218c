import { type Frame, HudLayout, Indicators, type Point } from 'couchcam';
import { drawBird } from './art/creatures.js';
import { at, type Context, cream, disc, fill, ink, pill, ring, write, yellow } from './art/paint.js';
import type { Flock } from './flock.js';
import { type Duck, secondsBetweenQuacks } from './rules/ducks.js';
import { broodCount, type Game, secondsOfDaylight } from './rules/game.js';
import { distance, home, nearest } from './rules/pond.js';

const panel = { width: 124, height: 38 };
const banner = { width: 440, height: 34, top: 8 };
const safeArea = { top: banner.top + banner.height - 4 };
const backing = '#12303fe6';
const arrowhead = new Path2D('M27 0 10 12 10-12z');

/** All that is drawn in screen units: the banner, a panel for each duck, and arrows to where they should go. */
export class Hud {
  readonly layout = new HudLayout<Duck>({
    size: panel,
    corner: 'nearest',
    margin: 10,
    playerRadius: 30,
    safeArea,
  });
  readonly #indicators = new Indicators({ margin: 34, playerRadius: 30, safeArea });

  draw(context: Context, frame: Frame<Duck>, game: Game, flock: Flock, seconds: number): void {
    const panels = this.layout.update(frame, seconds);
    this.#indicators.avoid = panels;
    for (const duck of game.ducks) {
      const duckling = duck.train.length === 0 ? nearest(duck, game.lost) : undefined;
      if (duckling || distance(duck, home) > 2 * home.radius)
        this.#point(context, frame, duck, duckling ?? home);
    }
    for (const hud of panels) {
      at(context, hud, 0, hud.scale, () => {
        context.globalAlpha = hud.fits ? 1 : 0.45;
        drawPanel(context, hud.player, flock.people.get(hud.player)?.label);
      });
    }
    const scale = Math.min(1, frame.width / (banner.width + 16));
    at(context, { x: (frame.width - scale * banner.width) / 2, y: banner.top }, 0, scale, () =>
      drawBanner(context, game),
    );
  }

  #point(context: Context, frame: Frame<Duck>, duck: Duck, goal: Point): void {
    const arrow = this.#indicators.aim(frame, duck, goal);
    if (!arrow?.offScreen) return;
    at(context, arrow, arrow.angle, 1, () => fill(context, arrowhead, duck.color));
    disc(context, arrow.x, arrow.y, 16, duck.color);
    disc(context, arrow.x, arrow.y, 13, ink);
    if (goal === home) ring(context, arrow, 6.5, 4.5, '#e6bb6c');
    else at(context, arrow, -Math.PI / 2, 0.25, () => drawBird(context, yellow, { head: 1.35 }));
  }
}

function drawPanel(context: Context, duck: Duck, control: string | undefined): void {
  const middle = { x: panel.height / 2, y: panel.height / 2 };
  pill(context, 0, 0, panel.width, panel.height, backing);
  const charge = 1 - Math.max(0, duck.secondsToQuack) / secondsBetweenQuacks;
  ring(context, middle, 14, 3, duck.color, charge);
  write(context, String(duck.rescued), middle.x, middle.y + 1, 14, cream);
  write(context, duck.name, 41, 13, 13, duck.color, 'left');
  write(
    context,
    duck.secondsUnder > 0 ? 'dunked!' : (control ?? 'bot'),
    41,
    27,
    10,
    control ? cream : '#9dbcc6',
    'left',
  );
  if (duck.train.length > 0)
    write(context, `+${duck.train.length}`, panel.width - 11, middle.y + 1, 14, yellow, 'right');
}

function goalOf({ phase, ducks, ducklings }: Game): string {
  if (phase === 'lost') return 'Night has fallen';
  if (phase === 'cheering' || phase === 'won') return 'All home!';
  const count = ducklings.filter(({ state }) => state !== 'safe').length;
  if (phase === 'searching') return `Bring ${count} duckling${count === 1 ? '' : 's'} home`;
  const away = ducks.filter((duck) => !duck.isHome);
  return away.length === 1 ? `Come home, ${away[0].name}!` : 'Everyone to the nest!';
}

function drawBanner(context: Context, game: Game): void {
  const y = banner.height / 2;
  pill(context, 0, 0, banner.width, banner.height, backing);
  const broodsDone = game.brood - Number(game.phase !== 'cheering' && game.phase !== 'won');
  for (let brood = 0; brood < broodCount; brood++)
    pill(context, 16 + 17 * brood, y - 6, 12, 12, brood < broodsDone ? yellow : '#ffffff38');
  write(context, goalOf(game), 200, y + 1, 14, game.phase === 'searching' ? cream : yellow);
  const daylight = Math.max(0, 1 - game.seconds / secondsOfDaylight);
  const sunColor = daylight < 0.2 ? '#ff6b57' : '#ffc23d';
  pill(context, 320, y - 3, 72, 6, '#ffffff38');
  pill(context, 320, y - 3, 72 * daylight, 6, sunColor);
  disc(context, 320 + 72 * daylight, y, 7, sunColor);
  write(
    context,
    String(Math.ceil(daylight * secondsOfDaylight)),
    banner.width - 14,
    y + 1,
    13,
    cream,
    'right',
  );
}
