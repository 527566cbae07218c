import type { Point, SplitScreen } from 'couchcam';

declare global {
  const split: SplitScreen, door: Point;
  function openDoor(): Promise<void>;
}
