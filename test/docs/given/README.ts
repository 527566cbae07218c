import type { Point, Rect } from 'couchcam';

declare global {
  const canvas: HTMLCanvasElement;
  const anna: Point, ben: Point, cleo: Point;
  const world: { draw(context: CanvasRenderingContext2D, bounds: Rect): void };
}
