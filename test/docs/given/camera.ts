import type { Point, SplitScreen } from 'couchcam';

declare global {
  const split: SplitScreen<Point & { facing: number; isOnFloor: boolean; before: Point; drawn: Point }>;
  function stepPhysics(seconds: number): void;
}
