import type { Frame, Ray, View, View3D } from '../views/types.js';
import type { Point, Point3 } from '../geometry/types.js';
import { finite, reject } from '../support/checks.js';
import { DragTracker, type PointerPhase } from './drag-tracker.js';
import { checkCanvas, type PageCanvas, pictureRect } from './picture-rect.js';
import { type AnyView, is3D } from './positions.js';

/** What is read of a pointer, mouse or wheel event. */
export interface PointerLike extends PointerPhase {
  readonly clientX: number;
  readonly clientY: number;
}

export interface PointerHit<ViewType> {
  view: ViewType;
  /** In screen units. During a drag it may be outside the view, or off the screen. */
  screen: Point;
  /** In 3D, on the level plane where the view's players stand. */
  world: ViewType extends View3D<unknown> ? Point3 : Point;
  ray: ViewType extends View3D<unknown> ? Ray : undefined;
  /** Whether the pointer has been down since a press in this view. Still true for its release. */
  dragging: boolean;
}

/** Tells which view a pointer is in, and what it points at. A drag stays with the view that it began in. */
export class PointerRouter<Player, ViewType extends AnyView<Player> = View<Player>> {
  readonly #split: { readonly frame: Frame<Player, ViewType> };
  readonly #canvas: PageCanvas;
  readonly #drags: DragTracker<Player, ViewType>;

  constructor(split: { readonly frame: Frame<Player, ViewType> }, canvas: PageCanvas) {
    if (!split || !('frame' in split)) reject('split', 'a split screen', split);
    checkCanvas(canvas);
    this.#split = split;
    this.#canvas = canvas;
    this.#drags = new DragTracker(split);
  }

  /**
   * Pass it each press, move and release. Pass the last one again to aim anew after the cameras have moved.
   * There is no hit off the picture, except in a drag.
   */
  route(event: PointerLike): PointerHit<ViewType> | undefined {
    finite(event?.clientX, 'event.clientX');
    finite(event.clientY, 'event.clientY');
    const { frame } = this.#split;
    const picture = pictureRect(this.#canvas);
    const screen = {
      x: ((event.clientX - picture.x) * frame.width) / picture.width,
      y: ((event.clientY - picture.y) * frame.height) / picture.height,
    };
    const view = this.#drags.track(event, screen);
    if (!view || !Number.isFinite(screen.x + screen.y)) return undefined;
    return {
      view,
      screen,
      world: view.screenToWorld(screen),
      ray: is3D(view) ? view.screenToRay(screen) : undefined,
      dragging: !!this.#drags.view,
    } as PointerHit<ViewType>;
  }
}
