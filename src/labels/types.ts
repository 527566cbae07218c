import type { AnyView, Point, Point3, View3D } from '../index.js';

/** A value, or a function that gives it for each view. */
export type ByView<Value, ViewType> = Value | ((view: ViewType) => Value);

type WorldPoint<ViewType> = Readonly<ViewType extends View3D<unknown> ? Point3 : Point>;

/** The steps in the world that one CSS pixel of an element spans. */
export interface LabelAxes<Direction> {
  readonly right: Direction;
  readonly down: Direction;
}

/** An element, and its place in the world. It is read on each update. */
export interface Label<ViewType extends AnyView = AnyView> {
  readonly element: Element;
  readonly position: ByView<WorldPoint<ViewType>, ViewType>;
  /**
   * The point of the element that lies at `position`, in parts of its width and height from its top left.
   * @default { x: 0.5, y: 0.5 }
   */
  readonly anchor?: Readonly<Point>;
  /** @default true */
  readonly visible?: ByView<boolean, ViewType>;
  /** @default 1 */
  readonly scale?: ByView<number, ViewType>;
  /** With these it lies in the world, and zooms, turns and foreshortens with it. Without, it stays upright. */
  readonly axes?: ByView<LabelAxes<WorldPoint<ViewType>> | undefined, ViewType>;
  /**
   * A label covers those of a lower order. Among equals, it covers those farther away, and then those before it.
   * @default 0
   */
  readonly order?: number;
}
