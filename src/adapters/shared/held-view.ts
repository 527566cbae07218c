import { type Frame, type PointerLike, PointerRouter, type View, type View3D } from '../../index.js';

/** The view that the last pointer is dragging in, for engines that do their own hit tests. */
export class HeldView<Player, ViewType extends View<Player> | View3D<Player> = View3D<Player>> {
  view: ViewType | undefined;
  readonly #router: PointerRouter<Player, ViewType> | undefined;
  #event: PointerLike | undefined;

  /** A canvas in a worker is on no page, and has no drags. */
  constructor(split: { readonly frame: Frame<Player, ViewType> }, canvas: HTMLElement | null) {
    if (canvas?.isConnected !== undefined)
      this.#router = new PointerRouter(split, canvas as HTMLCanvasElement);
  }

  note(event: PointerLike): void {
    // A wheel has no pointer's id, so the router would take it for a second pointer, which is not dragging.
    if (event.type === 'wheel') return;
    this.#event = event;
    const hit = this.#router?.route(event);
    this.view = hit?.dragging ? hit.view : undefined;
  }

  /** Call it after each update, as views come and go. */
  refresh(): void {
    if (this.view && this.#event) this.note(this.#event);
  }
}
