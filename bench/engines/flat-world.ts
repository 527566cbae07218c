import type { Point, Rect } from 'couchcam';
import { seededRandom } from '../../examples/shared/random.js';
import type { SceneSize } from './engine.js';

export const worldSize = 6000;
export const spriteSize = 24;
export const spriteCounts: Record<SceneSize, number> = { small: 2000, large: 80_000, huge: 800_000 };
export const describe = (size: SceneSize): string =>
  `tiled ground and ${spriteCounts[size].toLocaleString('en')} sprites in the world`;
export const hues = [0, 45, 90, 180, 225, 300];

export function makeSprite(hue: number): ImageBitmap {
  const context = new OffscreenCanvas(spriteSize, spriteSize).getContext('2d')!;
  context.fillStyle = `hsl(${hue} 70% 55%)`;
  context.arc(spriteSize / 2, spriteSize / 2, spriteSize / 2 - 1, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  return context.canvas.transferToImageBitmap();
}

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

/** What a rectangle of the screen shows of the world, when it is centred on a player. */
export function shownIn({ width, height }: Rect, { x, y }: Point): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The players go once round the middle of the world as `turns` goes from 0 to 1. */
export function placePlayers(players: Point[], turns: number, together = false): void {
  for (const [index, player] of players.entries()) {
    const place = together ? 0 : index;
    const angle = 2 * Math.PI * (turns + place / players.length);
    const distance = 1500 + 400 * Math.sin(3 * place + 4 * Math.PI * turns);
    player.x = worldSize / 2 + distance * Math.cos(angle) + 2 * (index - place);
    player.y = worldSize / 2 + distance * Math.sin(angle);
  }
}
