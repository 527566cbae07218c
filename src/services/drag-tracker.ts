import type { Frame, View3D } from '../views/types.js';
import type { Point } from '../geometry/types.js';
import { type Drag, startDrag } from './drag.js';
import type { AnyView } from './positions.js';

/** What is read of a pointer, mouse or wheel event, apart from its place. */
export interface PointerPhase {
  /** Only its ending counts: `down`, `move`, `up` or `cancel`. */
  readonly type?: string;
  readonly pointerId?: number;
  readonly buttons?: number;
  readonly isTrusted?: boolean;
}

/** Keeps each pointer's drag in the view that it began in. */
export class DragTracker<Player, ViewType extends AnyView<Player> = View3D<Player>> {
  /** The view that the last pointer is dragging in, if it is. A release still has it, until `refresh`. */
  view: ViewType | undefined;
  readonly #split: { readonly frame: Frame<Player, ViewType> };
  readonly #drags = new Map<number | undefined, [press: PointerPhase, drag?: Drag<Player, ViewType>]>();
  #pointerId: number | undefined;

  constructor(split: { readonly frame: Frame<Player, ViewType> }) {
    this.#split = split;
  }

  /** Takes each event, and its place in screen units. Returns the view that it drags in, or else the one under it. */
  track(event: PointerPhase, screen: Readonly<Point>): ViewType | undefined {
    const { type = '', buttons } = event;
    const { frame } = this.#split;
    const drags = this.#drags;
    // A wheel event does not say which pointer it belongs to.
    if (type !== 'wheel') this.#pointerId = event.pointerId;
    const pointerId = this.#pointerId;

    // Mouse events tell of a second button as a second press.
    if (type.endsWith('down') && !(buttons! & (buttons! - 1)) && drags.get(pointerId)?.[0] !== event)
      drags.set(pointerId, [event, startDrag(frame, screen)]);
    // A release outside the canvas is never heard of, unless the game captures the pointer. A move made by
    // a script tells nothing of that: PixiJS repeats the last one, without its buttons, while the pointer is still.
    if (type.endsWith('move') && buttons === 0 && event.isTrusted !== false) drags.delete(pointerId);
    this.refresh();
    if ((type.endsWith('up') && !buttons) || type.endsWith('cancel')) drags.delete(pointerId);
    return this.view ?? frame.viewAt(screen);
  }

  /** Call it after each update, as views come and go. */
  refresh(): void {
    this.view = this.#drags.get(this.#pointerId)?.[1]?.(this.#split.frame);
  }
}
