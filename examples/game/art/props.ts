import type { Point } from 'couchcam';
import { seededRandom } from '../../shared/random.js';
import type { Disc } from '../rules/pond.js';
import { at, blob, type Context, disc, fill, land, oval, shadow, stroke, water, yellow } from './paint.js';

/** A piece of scenery, drawn about the origin at a radius of 50. */
export interface Prop extends Disc {
  readonly draw: (context: Context, seconds: number) => void;
}

export const random = seededRandom(11);
export const between = (least: number, most: number) => least + (most - least) * random();
export const anyAngle = () => between(0, 2 * Math.PI);
export const origin = { x: 0, y: 0 };

const leaf = new Path2D('M4 0 48-13A50 50 0 1 0 48 13z');
const veins = new Path2D('M0 0-38 0M0 0-22 31M0 0-22-31M0 0 14 35M0 0 14-35');
const petal = new Path2D('M0 0Q14-14 32 0 14 14 0 0');
const blade = new Path2D('M0-4Q30-12 60 4 30-2 0 4z');
/** Each quarter of the pond has its own flower, so that views can be told apart. */
const blooms = ['#ff9ec4', '#c9a7ff', '#ffb86b', '#ff7f8a'];
const glint = new Path2D('M-50 0q12 14 25 0 12 14 25 0 12 14 25 0');

export function lily(place: Point): Prop {
  const [turn, flowers, green] = [anyAngle(), random() < 0.3, random() < 0.5 ? '#5cbf6a' : '#7fd06f'];
  return {
    ...place,
    radius: between(19, 40),
    draw(context) {
      at(context, { x: 5, y: 9 }, turn, 1, () => fill(context, leaf, shadow));
      context.rotate(turn);
      fill(context, leaf, green);
      stroke(context, veins, 3, '#3f9f5c');
      if (!flowers) return;
      for (const [scale, color] of [
        [1.25, blooms[Number(place.x > 0) + 2 * Number(place.y > 0)]],
        [0.85, '#fff1f1'],
      ] as const)
        for (let k = 0; k < 7; k++)
          at(context, origin, 0.9 * k + 2 * scale, scale, () => fill(context, petal, color));
      disc(context, 0, 0, 8, yellow);
    },
  };
}

export function rock(place: Disc): Prop {
  const outline = blob(() => between(48, 60), 8);
  return {
    ...place,
    draw(context, seconds) {
      at(context, origin, 0, 1.3 + 0.04 * Math.sin(2 * seconds + place.x), () =>
        fill(context, outline, '#c8f4ee55'),
      );
      at(context, { x: 4, y: 8 }, 0, 1.02, () => fill(context, outline, shadow));
      fill(context, outline, '#6f8296');
      at(context, { x: -4, y: -7 }, 0, 0.83, () => fill(context, outline, '#9aabb8'));
      at(context, { x: -13, y: -17 }, 1, 0.42, () => fill(context, outline, '#8cc46b'));
      at(context, { x: 16, y: 4 }, 2, 0.16, () => fill(context, outline, '#b9c6ce'));
    },
  };
}

export function reeds(place: Point): Prop {
  const turn = anyAngle();
  return {
    ...place,
    radius: between(36, 54),
    draw(context, seconds) {
      context.rotate(turn + 0.06 * Math.sin(1.5 * seconds + turn));
      for (let k = 0; k < 9; k++)
        at(context, origin, 2.4 * k, 1 - 0.04 * k, () => fill(context, blade, k < 5 ? '#2f8a52' : '#8fd162'));
      for (let k = 0; k < 3; k++)
        at(context, origin, 2.2 * k, 1, () => oval(context, 24, 0, 13, 4.5, '#7a4a2b'));
    },
  };
}

export function tree(place: Point): Prop {
  const crown = blob((angle) => 50 + 6 * Math.cos(9 * angle), 18);
  const tones = random() < 0.3 ? ['#d9739b', '#f29dbb', '#ffc6d9'] : ['#2d7d4f', '#3f9a58', '#63b662'];
  return {
    ...place,
    radius: between(60, 105),
    draw(context) {
      at(context, { x: 8, y: 12 }, 0, 1, () => fill(context, crown, shadow));
      for (const [layer, tone] of tones.entries())
        at(context, { x: -5 * layer, y: -6 * layer }, layer + place.x, 1 - 0.27 * layer, () =>
          fill(context, crown, tone),
        );
    },
  };
}

export function wavelet(place: Point): Prop {
  return {
    ...place,
    radius: between(20, 30),
    draw(context, seconds) {
      context.translate(14 * Math.sin(seconds + place.x), 0);
      stroke(context, glint, 6, '#ffffff38');
    },
  };
}

export function minnows(place: Point): Prop {
  const turn = anyAngle();
  return {
    ...place,
    radius: 50,
    draw(context, seconds) {
      for (let k = 0; k < 5; k++)
        at(context, origin, turn + 0.7 * seconds + 0.42 * k, 1, () =>
          oval(context, 30 + ((k * 13) % 34), 0, 3.2, 10, shadow),
        );
    },
  };
}

export function islet(place: Disc): Prop {
  const outline = blob(() => between(48, 56), 11);
  const crown = tree(origin);
  return {
    ...place,
    draw(context, seconds) {
      at(context, origin, 1, 1.36, () => fill(context, outline, water.edge));
      at(context, origin, 0, 1.08 + 0.02 * Math.sin(2 * seconds), () => fill(context, outline, '#dff7ea'));
      fill(context, outline, land.sand);
      at(context, origin, 2, 0.8, () => fill(context, outline, land.grass));
      for (let k = 0; k < 9; k++)
        at(context, origin, 2.4 * k, 1, () =>
          disc(context, 33 - (k % 3) * 3, 0, 1.7, k % 2 ? yellow : '#fff'),
        );
      at(context, { x: -8, y: -9 }, 0, 0.58, () => crown.draw(context, seconds));
    },
  };
}

export function koi(place: Point): Prop {
  const turn = anyAngle();
  return {
    ...place,
    radius: 70,
    draw(context, seconds) {
      for (const [k, color] of ['#dd9a68', '#b5dcd8'].entries()) {
        at(context, origin, turn + 0.55 * seconds + 2.6 * k, 1, () => {
          at(context, { x: 42, y: -11 }, 0.35 * Math.sin(6 * seconds + k) - 1.8, 0.45, () =>
            fill(context, petal, color),
          );
          oval(context, 42, 4, 10, 2.2, color);
          oval(context, 42, 0, 5.5, 15, color);
          oval(context, 42, 4, 3, 5, k ? '#d98267' : '#c9e2d8');
        });
      }
    },
  };
}
