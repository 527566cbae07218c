import type { Point3 } from 'couchcam';

declare global {
  const cars: (Point3 & { heading: number; speed: number })[];
}
