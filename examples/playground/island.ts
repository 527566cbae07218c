import { type Point, sees, type View } from 'couchcam';
import { seededRandom } from '../shared/random.js';
import { drawSign, props, standAt } from './sprites.js';

export const islandRadius = 2400;

const tileRadius = 52;
const columnStep = tileRadius * Math.sqrt(3);
const rowStep = tileRadius * 1.5;
const corners = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: (tileRadius + 0.7) * Math.sin((corner * Math.PI) / 3),
  y: (tileRadius + 0.7) * Math.cos((corner * Math.PI) / 3),
}));

const around = (turns: number, distance: number): Point => ({
  x: distance * Math.cos(2 * Math.PI * turns),
  y: distance * Math.sin(2 * Math.PI * turns),
});

/** Each has its own ground and things, so that a glance at a view tells where it is. */
const regions = [
  {
    name: 'The Green',
    at: around(0, 0),
    ground: [96, 42, 60],
    things: [props.flowers, props.house, props.oak],
  },
  { name: 'Dunes', at: around(0, 1250), ground: [42, 66, 70], things: [props.cactus, props.rock] },
  { name: 'Heath', at: around(0.2, 1250), ground: [275, 24, 66], things: [props.mushroom, props.flowers] },
  { name: 'Pinewood', at: around(0.4, 1250), ground: [150, 32, 46], things: [props.pine, props.mushroom] },
  { name: 'Snowfield', at: around(0.6, 1250), ground: [205, 45, 88], things: [props.pine, props.rock] },
  { name: 'Redrock', at: around(0.8, 1250), ground: [18, 48, 60], things: [props.rock, props.house] },
];

interface Tile extends Point {
  color: string;
  thing?: (context: CanvasRenderingContext2D) => void;
}

const random = seededRandom(7);

function makeTile(x: number, y: number): Tile | undefined {
  const shade = ([hue, saturation, lightness]: number[]): string =>
    `hsl(${hue} ${saturation}% ${(lightness + 4 * random() - 2).toFixed(1)}%)`;
  const offshore = Math.hypot(x, y) - islandRadius;
  if (offshore > 190 + 120 * random()) return undefined;
  if (offshore > 70) return { x, y, color: shade([196, 58, 56]) };
  if (offshore > -90) return { x, y, color: shade([48, 62, 80]) };

  const distances = regions.map(({ at }) => Math.hypot(at.x - x, at.y - y) + 110 * random());
  const nearest = Math.min(...distances);
  const { ground, things } = regions[distances.indexOf(nearest)];
  const onRoad = Math.abs(Math.hypot(x, y) - 1250) < 48 || Math.abs(y - 130 * Math.sin(x / 330)) < 46;
  if (onRoad) return { x, y, color: shade([36, 30, 77]) };
  const thing = nearest > 200 && random() < 0.24 ? things[Math.floor(random() * things.length)] : undefined;
  return { x, y, color: shade(ground), thing };
}

/** Rows and columns on each side of the origin. */
const reach = Math.ceil((islandRadius + 320) / rowStep);
const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
const tiles = steps.map((row) =>
  steps.map((column) => makeTile((column + (row & 1) / 2) * columnStep, row * rowStep)),
);

/** The rows or columns that reach into a stretch of the world. */
function covering<Item>(items: Item[], start: number, length: number, step: number): Item[] {
  const indexAt = (position: number): number => Math.round(position / step) + reach;
  return items.slice(Math.max(0, indexAt(start) - 1), Math.max(0, indexAt(start + length) + 2));
}

export function drawIsland(context: CanvasRenderingContext2D, view: View<unknown>): void {
  const { x, y, width, height } = view.worldBounds;
  const visible = covering(tiles, y, height, rowStep)
    .flatMap((row) => covering(row, x, width, columnStep))
    .filter((tile): tile is Tile => tile !== undefined && sees(view, tile, tileRadius + 1));
  for (const tile of visible) {
    context.fillStyle = tile.color;
    context.beginPath();
    for (const corner of corners) context.lineTo(tile.x + corner.x, tile.y + corner.y);
    context.fill();
  }
  for (const tile of visible) if (tile.thing) standAt(context, view, tile, tile.thing);
  for (const { name, at } of regions) standAt(context, view, at, () => drawSign(context, name));
}
