import type { Point, Rect, View } from 'couchcam';
import type { Member } from '../shared/party.js';

type Context = CanvasRenderingContext2D;

const ink = '#1d2530';
const shadow = '#1d253030';

/** 1 if the world's y runs down the screen, and -1 if up. */
function downward({ transform: { a, b, c, d } }: View<unknown>): number {
  return Math.sign(a * d - b * c);
}

/** Draws with the origin at a point of the world, and upright even if y is up. */
export function standAt(
  context: Context,
  view: View<unknown>,
  at: Point,
  draw: (context: Context) => void,
): void {
  context.save();
  context.transform(1, 0, 0, downward(view), at.x, at.y);
  draw(context);
  context.restore();
}

function oval(
  context: Context,
  color: string,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
  context.fill();
}

/** A thing made of coloured SVG paths, standing on its shadow. */
function prop(shadowRadius: number, ...parts: [color: string, path: string][]): (context: Context) => void {
  const paths = parts.map(([, path]) => new Path2D(path));
  return (context) => {
    oval(context, shadow, 3, 18, shadowRadius, shadowRadius / 3);
    for (const [index, [color]] of parts.entries()) {
      context.fillStyle = color;
      context.fill(paths[index]);
    }
  };
}

const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
const trunk: [string, string] = ['#76513a', 'M-4 0h8v19h-8z'];

export const props = {
  oak: prop(
    22,
    trunk,
    ['#3f8a48', disc(-11, -6, 15) + disc(11, -6, 15) + disc(0, -20, 17)],
    ['#58a856', disc(-5, -22, 10)],
  ),
  pine: prop(
    20,
    trunk,
    ['#1f5f4a', 'M0-42 15-14H8L22 9H-22L-8-14h-7z'],
    ['#2d7a5b', 'M0-42V9H-22L-8-14h-7z'],
  ),
  rock: prop(24, ['#717886', 'M-21 19-16-2 0-11 16-3 23 19z'], ['#989fab', 'M-21 19-16-2 0-11 3 4-5 19z']),
  cactus: prop(14, [
    '#4c9460',
    'M-6 19V4q-13 0-13-12v-7a4 4 0 0 1 8 0v6q0 5 5 5v-20a6 6 0 0 1 12 0v12q5 0 5-5v-5a4 4 0 0 1 8 0v6q0 12-13 12v23z',
  ]),
  mushroom: prop(
    13,
    ['#f4ead8', 'M-5 2h10l2 17H-7z'],
    ['#d9485a', 'M-18 4a18 17 0 0 1 36 0z'],
    ['#fff', disc(-7, -3, 3) + disc(5, -6, 3.5)],
  ),
  flowers: prop(
    0,
    ['#fff', disc(-14, 4, 6) + disc(8, -10, 6) + disc(12, 13, 6)],
    ['#f5b82e', disc(-14, 4, 2.5) + disc(8, -10, 2.5) + disc(12, 13, 2.5)],
  ),
  house: prop(
    30,
    ['#f6ecd9', 'M-21-8h42v28h-42z'],
    ['#b8463c', 'M-28-6-18-28h36L28-6z'],
    ['#5a4638', 'M-13 3h10v17h-10zM5 2h10v9H5z'],
  ),
};

export function label(context: Context, text: string, size: number, color: string, y: number): void {
  context.font = `700 ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = color;
  context.fillText(text, 0, y);
}

export function drawSign(context: Context, name: string): void {
  label(context, name.toUpperCase(), 40, '#1d253055', -90);
}

export function drawWall(context: Context, { x, y, width, height }: Rect): void {
  context.lineWidth = 24;
  context.strokeStyle = '#76513a';
  context.strokeRect(x, y, width, height);
}

export function drawBall(context: Context, { x, y }: Point): void {
  oval(context, '#ff2d75', x, y, 22);
}

/** Draw all the tags before any member, so that no tag hides one. */
export function drawNameTag(context: Context, member: Member, view: View<unknown>): void {
  const { color, name, bot } = member;
  standAt(context, view, member, () => {
    context.fillStyle = ink;
    context.beginPath();
    context.roundRect(bot ? -23 : -14, -44, bot ? 46 : 28, 18, 9);
    context.fill();
    label(context, bot ? `bot ${name}` : name, 12, bot ? '#c5cfda' : color, -34.5);
  });
}

export function drawMember(context: Context, member: Member, view: View<unknown>): void {
  standAt(context, view, member, () => {
    // Still to be seen on the minimap.
    const size = Math.max(1, 0.3 / view.camera.zoom);
    context.scale(size, size);
    oval(context, shadow, 2, 18, 19, 7);
    oval(context, ink, 0, 0, 21);
    oval(context, member.color, 0, 0, 18);
    const lookX = Math.cos(member.heading);
    const lookY = Math.sin(member.heading) * downward(view);
    for (const side of [-6.5, 6.5]) {
      oval(context, '#fff', side + 4 * lookX, 4 * lookY - 2, 5.5, 6.5);
      oval(context, ink, side + 6.5 * lookX, 7 * lookY - 2, 2.8);
    }
  });
}
