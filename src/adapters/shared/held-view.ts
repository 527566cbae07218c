import { type Frame3D, type PointerLike, PointerRouter, type View3D } from '../../index.js';

/** The view that the last pointer is dragging in, for engines that cast their own rays. */
export class HeldView<Player> {
  view: View3D<Player> | undefined;
  readonly #router: PointerRouter<Player, View3D<Player>> | undefined;
  #event: PointerLike | undefined;

  /** A canvas in a worker is on no page, and has no drags. */
  constructor(split: { readonly frame: Frame3D<Player> }, canvas: HTMLElement | null) {
    if (canvas?.isConnected !== undefined)
      this.#router = new PointerRouter(split, canvas as HTMLCanvasElement);
  }

  note(event: PointerLike): void {
    this.#event = event;
    const hit = this.#router?.route(event);
    this.view = hit?.dragging ? hit.view : undefined;
  }

  /** Call it after each update, as views come and go. */
  refresh(): void {
    if (this.view && this.#event) this.note(this.#event);
  }
}
