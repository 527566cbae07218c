import type { Point, Rect } from 'couchcam';

export const bounds: Rect = { x: 0, y: -900, width: 4600, height: 1100 };
export const waterLevel = 140;

/** Each is its left edge, its width and its top. The gaps between them are pits. */
export const cliffs: Rect[] = [
  [0, 620, 0],
  [620, 240, -70],
  [970, 330, -70],
  [1300, 200, -150],
  [1610, 420, -200],
  [2140, 200, -120],
  [2450, 620, -40],
  [3180, 190, -90],
  [3370, 190, -180],
  [3560, 220, -270],
  [3900, 700, -120],
].map(([x, width, y]) => ({ x, y, width, height: 400 - y }));

export const checkpoints: Point[] = [
  { x: 200, y: 0 },
  { x: 1680, y: -200 },
  { x: 2900, y: -40 },
];
export const lever = { x: 1880, y: -200, isPulled: false };
/** It is `open` from 0 to 1. */
export const door = { x: 2740, y: -220, width: 36, height: 180, open: 0 };
export const star: Point = { x: 4400, y: -160 };

export function isSolid(x: number, y: number): boolean {
  if (x < 0 || x > bounds.width) return true;
  if (door.open < 1 && x > door.x && x < door.x + door.width) return true;
  return cliffs.some((cliff) => x >= cliff.x && x <= cliff.x + cliff.width && y > cliff.y);
}
