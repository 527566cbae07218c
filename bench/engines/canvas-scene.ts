import { type Point, type Rect, sees, type View } from 'couchcam';
import { hues, makeSprite, scatter, spriteSize, worldSize } from './flat-world.js';

const chunkSize = 100;
const chunksAcross = worldSize / chunkSize;

/** Draws what touches `bounds`, and of that only what the view `sees`, if there is one. */
export type Scene = (context: CanvasRenderingContext2D, bounds: Rect, view?: View<Point>) => void;

/** Sprites strewn evenly over chequered ground. */
export function makeScene(spriteCount: number): Scene {
  const images = hues.map(makeSprite);
  const chunks = Array.from({ length: chunksAcross ** 2 }, (): (Point & { image: ImageBitmap })[] => []);
  for (const [index, { x, y }] of scatter(spriteCount).entries()) {
    const chunk = Math.floor(y / chunkSize) * chunksAcross + Math.floor(x / chunkSize);
    chunks[chunk].push({ x, y, image: images[index % images.length] });
  }

  const square = { x: 0, y: 0, width: 0, height: 0 };
  return (context, bounds, view) => {
    const { x, y, width, height } = bounds;
    const [left, top, right, bottom] = [x - spriteSize, y - spriteSize, x + width, y + height];
    const shows = (x: number, y: number, size: number): boolean => {
      if (x + size <= bounds.x || y + size <= bounds.y || x >= right || y >= bottom) return false;
      if (!view) return true;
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
