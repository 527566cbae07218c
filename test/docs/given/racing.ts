import type { Point3, SplitScreen3D } from 'couchcam';

declare global {
  const split: SplitScreen3D<Point3 & { heading: number; speed: number }>, topSpeed: number;
}
