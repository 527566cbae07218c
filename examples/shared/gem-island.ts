import { props } from '../playground/sprites.js';
import { seededRandom } from './random.js';

export const tileSize = 64;
const tilesAcross = 56;
export const worldRadius = (tileSize * tilesAcross) / 2;

export const bounds = { x: -worldRadius, y: -worldRadius, width: 2 * worldRadius, height: 2 * worldRadius };
export const seaColor = '#2f7fb5';

const random = seededRandom(3);

function paint(
  width: number,
  height: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.translate(width / 2, height / 2);
  draw(context);
  return canvas;
}

const shapes = (size: number, ...parts: [color: string, path: string][]): HTMLCanvasElement =>
  paint(size, size, (context) => {
    for (const [color, path] of parts) {
      context.fillStyle = color;
      context.fill(new Path2D(path));
    }
  });

const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
const grounds = ['#8cc474', '#86be6e', '#e3cb8f', '#dec588', '#ab9ac0', '#a594ba', '#5fa37c', '#599d76'];

/** White parts take a player's colour as a tint. */
export const pictures: Record<string, HTMLCanvasElement> = {
  ...Object.fromEntries(Object.entries(props).map(([name, draw]) => [name, paint(72, 96, draw)])),
  player: shapes(
    48,
    ['#1d2530', disc(0, 0, 21)],
    ['#fff', disc(0, 0, 18)],
    ['#1d2530', disc(8, -6, 3.5) + disc(8, 6, 3.5)],
  ),
  gem: shapes(
    48,
    ['#1d2530', 'M0 22-21-5-11-18H11L21-5z'],
    ['#ccc', 'M0 17-17-5-9-15H9L17-5z'],
    ['#fff', 'M0 17-7-5 0-15 7-5z'],
  ),
  arrow: shapes(112, ['#1d2530', 'M52 0 32-14V14z'], ['#fff', 'M47 0 35-8V8z']),
  clouds: shapes(512, [
    '#ffffff38',
    disc(-130, -90, 46) + disc(-80, -104, 58) + disc(-30, -86, 42) + disc(110, 130, 40) + disc(160, 124, 50),
  ]),
  /** A row of tiles. */
  ground: paint(grounds.length * tileSize, tileSize, (context) => {
    context.resetTransform();
    for (const [index, color] of grounds.entries()) {
      context.fillStyle = color;
      context.fillRect(index * tileSize, 0, tileSize, tileSize);
    }
  }),
};

/** A click passes through a pixel with less alpha than this, as a shadow's has. */
export const solidAlpha = 128;

/** Whether a picture is solid at a point, measured from its middle. */
export function isSolidAt(picture: HTMLCanvasElement, x: number, y: number): boolean {
  const [column, row] = [x + picture.width / 2, y + picture.height / 2];
  if (column < 0 || row < 0 || column >= picture.width || row >= picture.height) return false;
  return picture.getContext('2d')!.getImageData(column, row, 1, 1).data[3] >= solidAlpha;
}

const regionAt = (x: number, y: number): number =>
  Math.hypot(x, y) < 600 ? 0 : 1 + (Math.floor((1.5 * (Math.atan2(y, x) + Math.PI)) / Math.PI) % 3);
const middleOf = (index: number): number => (index + 0.5) * tileSize - worldRadius;

/** Rows of indexes into `pictures.ground`. */
export const groundTiles = Array.from({ length: tilesAcross }, (_, row) =>
  Array.from(
    { length: tilesAcross },
    (_, column) => 2 * regionAt(middleOf(column), middleOf(row)) + ((row + column) % 2),
  ),
);

const growth = [
  ['oak', 'flowers', 'house'],
  ['cactus', 'rock', 'rock'],
  ['mushroom', 'flowers', 'rock'],
  ['pine', 'pine', 'mushroom'],
];

export const scenery = Array.from({ length: 600 }, () => {
  const [x, y] = [0, 1].map(() => (2 * random() - 1) * (worldRadius - 50));
  return { x, y, picture: growth[regionAt(x, y)][Math.floor(3 * random())] };
}).sort((a, b) => a.y - b.y);
