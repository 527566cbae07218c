import type { Point, SplitScreen } from 'couchcam';

declare global {
  const split: SplitScreen;
  const anna: Point;
  const ben: Point;
  const door: Point;
  function openDoor(): Promise<void>;
}
