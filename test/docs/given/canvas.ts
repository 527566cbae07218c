import type { Point } from 'couchcam';

declare global {
  const canvas: HTMLCanvasElement;
  const anna: Point, ben: Point, cleo: Point;
  const things: (Point & { radius: number; draw(context: CanvasRenderingContext2D): void })[];
}
