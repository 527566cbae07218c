import type { Point } from 'couchcam';
import { type Duck, secondsBetweenQuacks } from '../rules/ducks.js';
import type { Pike } from '../rules/pike.js';
import { at, type Context, cream, disc, fill, ink, oval, shadow, stroke, write, yellow } from './paint.js';

const body = new Path2D('M22 0C22 15 8 21-4 20-18 19-27 9-37 0-27-9-18-19-4-20 8-21 22-15 22 0');
const wing = new Path2D('M0-4C6 8-10 15-31 2-20 1-12-9 0-4');
const bill = new Path2D('M8-7Q25-7 25 0T8 7z');
const fish = new Path2D(
  'M72 0C60-12 30-18 0-17L-14-34-20-15Q-40-11-54-4V4Q-40 11-20 15L-14 34 0 17C30 18 60 12 72 0',
);
const tail = new Path2D('M4 0-30-20-22 0-30 20z');
const stripes = new Path2D('M22-9V9M6-10V10M-10-9V9M-26-6V6');

/** A duck seen from above, about the origin and facing along x. A duckling is the same with a larger head. */
export function drawBird(context: Context, color: string, { head = 1, flap = 0, sway = 0 } = {}): void {
  stroke(context, body, 5, ink);
  fill(context, body, color);
  for (const side of [1, -1]) {
    context.save();
    context.scale(1, side);
    context.translate(4, 10);
    context.rotate(-flap);
    if (flap > 0.1) stroke(context, wing, 5, ink);
    fill(context, wing, color);
    fill(context, wing, '#12303f2b');
    context.restore();
  }
  at(context, { x: 17, y: 0 }, sway, head, () => {
    stroke(context, bill, 4.5 / head, ink);
    fill(context, bill, '#ff9a2e');
    disc(context, 0, 0, 13 + 2.2 / head, ink);
    disc(context, 0, 0, 13, color);
    oval(context, -4, 0, 5, 7, '#ffffff55');
    for (const side of [1, -1]) disc(context, 5, 6.5 * side, 2.6, ink);
  });
}

function drawAfloat(
  context: Context,
  swimmer: Point & { heading: number },
  scale: number,
  draw: () => void,
): void {
  at(context, { x: swimmer.x + 4 * scale, y: swimmer.y + 8 * scale }, swimmer.heading, 1.12 * scale, () =>
    fill(context, body, shadow),
  );
  at(context, swimmer, swimmer.heading, scale, draw);
}

export function drawDuck(context: Context, duck: Duck, seconds: number): void {
  if (duck.secondsUnder > 0) return;
  const dash = Math.max(0, (3 * duck.secondsToQuack) / secondsBetweenQuacks - 2);
  const pose = { flap: 1.3 * Math.sin(Math.PI * dash), sway: 0.12 * Math.sin(5 * seconds + duck.seat) };
  drawAfloat(context, duck, 1.2, () => drawBird(context, duck.color, pose));
}

export function drawDuckling(context: Context, duckling: Point & { heading: number }, beat: number): void {
  drawAfloat(context, duckling, 0.54, () =>
    drawBird(context, yellow, { head: 1.35, sway: 0.3 * Math.sin(beat) }),
  );
}

export function drawPike(context: Context, pike: Pike, seconds: number): void {
  const isAngry = pike.mood === 'aiming' || pike.mood === 'lunging';
  const wag = Math.sin((pike.mood === 'cruising' ? 5 : 18) * seconds);
  const color = isAngry ? '#1d3f3a' : '#17647a';
  at(context, pike, pike.heading - 0.05 * wag, 1.15, () => {
    at(context, { x: -52, y: 0 }, 0.45 * wag, 1, () => fill(context, tail, color));
    fill(context, fish, color);
    stroke(context, stripes, 5, isAngry ? '#5f8f4e' : '#1c7489');
    for (const side of [1, -1]) disc(context, 46, 8 * side, 3.6, isAngry ? '#ff5a47' : '#bfe9d8');
  });
}

export function drawWarning(context: Context, pike: Pike): void {
  disc(context, pike.x, pike.y - 56, 21, cream);
  disc(context, pike.x, pike.y - 56, 17, '#f0402f');
  write(context, '!', pike.x, pike.y - 54, 26, cream);
}
