import type { Point, SplitScreen } from 'couchcam';

declare global {
  const split: SplitScreen<Point & { isOnFloor: boolean }>;
}
