import { type Point, sees, type View } from 'couchcam';
import { distance, home, level, nest, rocks, shoreAt, stepFrom } from '../rules/pond.js';
import { at, blob, type Context, disc, fill, land, ring, shadow, stroke, water } from './paint.js';
import {
  anyAngle,
  between,
  islet,
  koi,
  lily,
  minnows,
  origin,
  type Prop,
  random,
  reeds,
  rock,
  tree,
  wavelet,
} from './props.js';

export const shore = blob(shoreAt, 90);
/** From the bank inward, each with how far the band inside it lies from the shore. */
const bands = [
  { color: land.grass, inner: (angle: number) => 48 + 12 * Math.sin(23 * angle) },
  { color: land.sand, inner: () => 0 },
  { color: '#dff7ea', inner: (angle: number) => -9 + 3 * Math.sin(31 * angle) },
  { color: water.edge, inner: (angle: number) => -60 + 14 * Math.sin(17 * angle) },
  { color: water.shallow, inner: (angle: number) => -190 + 34 * Math.sin(9 * angle) },
  { color: water.middle, inner: (angle: number) => -400 + 60 * Math.sin(7 * angle + 2) },
]
  .map(({ color, inner }) => {
    const path = blob((angle) => shoreAt(angle) + inner(angle), 120);
    path.rect(level.x - 200, level.y - 200, level.width + 400, level.height + 400);
    return { color, path };
  })
  .reverse();
const shoals = [
  { color: water.middle, path: blob((angle) => 370 + 22 * Math.sin(5 * angle), 30) },
  { color: water.shallow, path: blob((angle) => 262 + 12 * Math.sin(7 * angle), 42) },
  { color: water.edge, path: blob((angle) => 128 + 6 * Math.sin(6 * angle), 36) },
];

function onWater(count: number): Point[] {
  return Array.from({ length: count }, () => {
    const angle = anyAngle();
    return stepFrom(home, angle, 300 + (shoreAt(angle) - 420) * random() ** 0.7);
  });
}

function alongShore(count: number, least: number, most: number): Point[] {
  return Array.from({ length: count }, (_, k) => {
    const angle = (2 * Math.PI * (k + random())) / count;
    return stepFrom(home, angle, shoreAt(angle) + between(least, most));
  });
}

const lilies: Prop[] = [];
for (const patch of onWater(56)) {
  for (let k = 0; k < 5; k++) {
    const pad = lily(stepFrom(patch, anyAngle(), between(0, 85)));
    if ([home, ...rocks, ...lilies].every((other) => distance(pad, other) > pad.radius + other.radius))
      lilies.push(pad);
  }
}
const submerged = [...onWater(20).map(minnows), ...onWater(12).map(koi), ...onWater(150).map(wavelet)];
const afloat = [
  ...lilies,
  ...rocks.map((place) => (place.radius > 60 ? islet : rock)(place)),
  ...alongShore(70, -30, 20).map(reeds),
];
const ashore = [...alongShore(70, 250, 520), ...alongShore(64, 130, 220)].map(tree);

const straw = new Path2D();
for (let k = 0; k < 46; k++) {
  const start = stepFrom(origin, 0.41 * k, between(52, 70));
  const end = stepFrom(start, 0.41 * k + between(1.5, 2), 32);
  straw.moveTo(start.x, start.y);
  straw.lineTo(end.x, end.y);
}

function drawProps(context: Context, view: View<unknown>, props: readonly Prop[], seconds: number): void {
  for (const prop of props)
    if (sees(view, prop, prop.radius / 2))
      at(context, prop, 0, prop.radius / 50, () => prop.draw(context, seconds));
}

/** The pond's bed and bank. The deepest water is the split screen's background. */
export function drawBed(context: Context, view: View<unknown>, seconds: number): void {
  for (const { color, path } of bands) {
    context.fillStyle = color;
    context.fill(path, 'evenodd');
  }
  if (sees(view, home, 200)) for (const { color, path } of shoals) fill(context, path, color);
  drawProps(context, view, submerged, seconds);
}

export function drawSurface(context: Context, view: View<unknown>, seconds: number): void {
  drawProps(context, view, afloat, seconds);
  drawProps(context, view, ashore, seconds);
  if (!sees(view, home, 10)) return;
  context.setLineDash([2, (2 * Math.PI * home.radius) / 56 - 2]);
  ring(context, home, home.radius, 7, '#ffffffa0');
  context.setLineDash([]);
  disc(context, 4, 8, nest.radius + 6, shadow);
  disc(context, 0, 0, nest.radius + 2, '#a9713a');
  disc(context, 0, 0, 54, '#6f4424');
  disc(context, 3, 5, 47, '#87562d');
  stroke(context, straw, 4, '#e6bb6c');
}
