import type { Point3, SplitScreen3D } from 'couchcam';

declare global {
  type Hero = Point3 & { yaw: number; pitch: number };
  const split: SplitScreen3D<Hero>;
}
