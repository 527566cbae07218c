import { sees, type View } from 'couchcam';
import type { Duck } from '../rules/ducks.js';
import { type Game, secondsOfDaylight } from '../rules/game.js';
import { home, level, rocks } from '../rules/pond.js';
import { drawDuck, drawDuckling, drawPike, drawWarning } from './creatures.js';
import type { Effects } from './effects.js';
import { type Context, cream, disc, fill, ink, land, ring, stroke, water, yellow } from './paint.js';
import { drawBed, drawSurface, shore } from './scenery.js';

export function drawPond(context: Context, view: View<Duck>, game: Game, effects: Effects): void {
  const { seconds } = game;
  context.lineCap = context.lineJoin = 'round';
  drawBed(context, view, seconds);
  for (const pike of game.pikes) if (sees(view, pike, 110)) drawPike(context, pike, seconds);
  effects.drawRipples(context, view);
  drawSurface(context, view, seconds);
  drawDusk(context, view, seconds / secondsOfDaylight);
  for (const [index, duckling] of game.ducklings.entries()) {
    if (!sees(view, duckling, 60)) continue;
    const call = (seconds + 0.37 * index) % 1;
    if (duckling.state === 'lost') ring(context, duckling, 20 + 34 * call, 5 * (1 - call), yellow);
    drawDuckling(context, duckling, 7 * seconds + index);
  }
  for (const duck of game.ducks) if (sees(view, duck, 70)) drawDuck(context, duck, seconds);
  for (const pike of game.pikes) if (pike.mood === 'aiming') drawWarning(context, pike);
  effects.drawFlakes(context, view);
}

/** The second half of the day turns rose, then violet. The birds stay bright, to be seen. */
function drawDusk(context: Context, { worldBounds }: View<Duck>, partOfDay: number): void {
  const dusk = 2 * partOfDay - 1;
  if (dusk <= 0) return;
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = `rgb(${255 - 140 * dusk ** 2} ${255 - 145 * dusk ** 0.8} ${255 - 65 * dusk ** 0.6})`;
  context.fillRect(worldBounds.x, worldBounds.y, worldBounds.width, worldBounds.height);
  context.globalCompositeOperation = 'source-over';
}

export function drawMap(context: Context, game: Game): void {
  context.fillStyle = land.grass;
  context.fillRect(level.x, level.y, level.width, level.height);
  stroke(context, shore, 110, land.sand);
  fill(context, shore, water.deep);
  for (const { x, y, radius } of rocks) disc(context, x, y, radius, water.shallow);
  disc(context, home.x, home.y, home.radius, water.edge);
  disc(context, home.x, home.y, 100, '#a9713a');
  for (const { x, y } of game.pikes) disc(context, x, y, 50, ink);
  for (const { x, y } of game.lost) disc(context, x, y, 55, yellow);
  for (const duck of game.ducks) {
    disc(context, duck.x, duck.y, 115, duck.train.length > 0 ? cream : ink);
    disc(context, duck.x, duck.y, 88, duck.color);
  }
}
