import { type Point, sees, type View } from 'couchcam';
import { seededRandom } from '../../examples/shared/random.js';

export const worldSize = 6000;
const chunkSize = 100;
const chunksAcross = worldSize / chunkSize;
const spriteSize = 24;

export function makeSprite(hue: number): ImageBitmap {
  const context = new OffscreenCanvas(spriteSize, spriteSize).getContext('2d')!;
  context.fillStyle = `hsl(${hue} 70% 55%)`;
  context.arc(spriteSize / 2, spriteSize / 2, spriteSize / 2 - 1, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  return context.canvas.transferToImageBitmap();
}

/** Sprites strewn evenly over chequered ground. It draws only what the view `sees`, for every case alike. */
export function makeScene(
  spriteCount: number,
): (context: CanvasRenderingContext2D, view: View<Point>) => void {
  const random = seededRandom(1);
  const images = [0, 45, 90, 180, 225, 300].map(makeSprite);
  const chunks = Array.from({ length: chunksAcross ** 2 }, (): (Point & { image: ImageBitmap })[] => []);
  for (let index = 0; index < spriteCount; index++) {
    const [x, y] = [random() * worldSize, random() * worldSize];
    const chunk = Math.floor(y / chunkSize) * chunksAcross + Math.floor(x / chunkSize);
    chunks[chunk].push({ x, y, image: images[index % images.length] });
  }

  const square = { x: 0, y: 0, width: 0, height: 0 };
  return (context, view) => {
    const { x, y, width, height } = view.worldBounds;
    const [left, top, right, bottom] = [x - spriteSize, y - spriteSize, x + width, y + height];
    const shows = (x: number, y: number, size: number): boolean => {
      square.x = x;
      square.y = y;
      square.width = square.height = size;
      return sees(view, square);
    };
    const eachChunk = (visit: (column: number, row: number) => void): void => {
      for (let row = Math.floor(top / chunkSize); row * chunkSize < bottom; row++) {
        for (let column = Math.floor(left / chunkSize); column * chunkSize < right; column++)
          visit(column, row);
      }
    };
    eachChunk((column, row) => {
      if (!shows(column * chunkSize, row * chunkSize, chunkSize)) return;
      context.fillStyle = (column + row) % 2 ? '#6a5' : '#7b6';
      context.fillRect(column * chunkSize, row * chunkSize, chunkSize, chunkSize);
    });
    eachChunk((column, row) => {
      for (const sprite of chunks[row * chunksAcross + column]) {
        if (shows(sprite.x, sprite.y, spriteSize)) context.drawImage(sprite.image, sprite.x, sprite.y);
      }
    });
  };
}

/** Players far apart, who go once round the middle of the world as `turns` goes from 0 to 1. */
export function placePlayers(players: Point[], turns: number): void {
  for (const [index, player] of players.entries()) {
    const angle = 2 * Math.PI * (turns + index / players.length);
    const distance = 1500 + 400 * Math.sin(3 * index + 4 * Math.PI * turns);
    player.x = worldSize / 2 + distance * Math.cos(angle);
    player.y = worldSize / 2 + distance * Math.sin(angle);
  }
}
