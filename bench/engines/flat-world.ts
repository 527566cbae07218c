import type { Point } from 'couchcam';
import { seededRandom } from '../../examples/shared/random.js';

export { makeSprite, placePlayers, worldSize } from '../canvas/scene.js';
import { worldSize } from '../canvas/scene.js';

export const spriteCounts = { small: 2000, large: 80_000 };
export const scenes = {
  small: 'tiled ground and 2,000 sprites in the world',
  large: 'tiled ground and 80,000 sprites in the world',
};
export const hues = [0, 45, 90, 180, 225, 300];

export function scatter(count: number): Point[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => ({ x: random() * worldSize, y: random() * worldSize }));
}

export function groundTile(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
  const context = canvas.getContext('2d')!;
  context.fillStyle = '#6a5';
  context.fillRect(0, 0, 128, 128);
  context.fillStyle = '#7b6';
  for (const at of [0, 64]) context.fillRect(at, at, 64, 64);
  return canvas;
}
