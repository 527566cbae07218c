export interface Point {
  x: number;
  y: number;
}

export interface Point3 extends Point {
  z: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An upright rectangle, from its least x and y. */
export interface Rect extends Point {
  width: number;
  height: number;
}

/** The corners of a convex polygon. Those in a frame run clockwise on screen. */
export type Polygon = readonly Readonly<Point>[];
