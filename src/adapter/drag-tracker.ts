import { type Frame, type PointerLike, PointerRouter, type View, type View3D } from '../index.js';

/** Keeps a drag in the view that it began in, for an engine that does its own hit tests. */
export class DragTracker<Player, ViewType extends View<Player> | View3D<Player> = View3D<Player>> {
  /** The view that the last pointer is dragging in, if it is. */
  view: ViewType | undefined;
  readonly #router: PointerRouter<Player, ViewType> | undefined;
  #event: PointerLike | undefined;

  /** A canvas in a worker is on no page, and has no drags. */
  constructor(split: { readonly frame: Frame<Player, ViewType> }, canvas: HTMLElement | null) {
    if (canvas?.isConnected !== undefined)
      this.#router = new PointerRouter(split, canvas as HTMLCanvasElement);
  }

  /** Pass it each of the browser's pointer events, before the engine's hit test. */
  track(event: PointerLike): void {
    // A wheel event has no pointer id, so the router would take it for a second pointer, which is not dragging.
    if (event.type === 'wheel') return;
    this.#event = event;
    const hit = this.#router?.route(event);
    this.view = hit?.dragging ? hit.view : undefined;
  }

  /** Call it after each update, as views come and go. */
  refresh(): void {
    if (this.view) this.track(this.#event!);
  }
}
