import type { Frame, Ray, View, View3D } from '../views/types.js';
import type { Point, Point3 } from '../geometry/types.js';
import { finite, reject } from '../support/checks.js';
import { checkCanvas, type PageCanvas, pictureRect } from './picture-rect.js';
import { type AnyView, is3D } from './positions.js';

/** What is read of a pointer, mouse or wheel event. */
export interface PointerLike {
  readonly clientX: number;
  readonly clientY: number;
  readonly type?: string;
  readonly pointerId?: number;
  readonly buttons?: number;
  readonly isTrusted?: boolean;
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

interface Drag {
  press: PointerLike;
  viewId: number;
  /** Those whom the view followed, from the nearest to the press. */
  players: unknown[];
}

/** Tells which view a pointer is in, and what it points at. A drag stays with the view that it began in. */
export class PointerRouter<Player, ViewType extends AnyView<Player> = View<Player>> {
  readonly #split: { readonly frame: Frame<Player, ViewType> };
  readonly #canvas: PageCanvas;
  readonly #drags = new Map<number | undefined, Drag>();

  constructor(split: { readonly frame: Frame<Player, ViewType> }, canvas: PageCanvas) {
    if (!split || !('frame' in split)) reject('split', 'a split screen', split);
    checkCanvas(canvas);
    this.#split = split;
    this.#canvas = canvas;
  }

  /**
   * Pass it each press, move and release. Pass the last one again to aim anew after the cameras have moved.
   * There is no hit off the picture, except in a drag.
   */
  route(event: PointerLike): PointerHit<ViewType> | undefined {
    finite(event?.clientX, 'event.clientX');
    finite(event.clientY, 'event.clientY');
    const { type = '', pointerId, buttons } = event;
    const { frame } = this.#split;
    const picture = pictureRect(this.#canvas);
    const screen = {
      x: ((event.clientX - picture.x) * frame.width) / picture.width,
      y: ((event.clientY - picture.y) * frame.height) / picture.height,
    };
    const isShown = Number.isFinite(screen.x + screen.y);
    const under = isShown ? frame.viewAt(screen) : undefined;

    const drags = this.#drags;
    // Mouse events tell of a second button as a second press.
    const isPress = type.endsWith('down') && (buttons === undefined || (buttons & (buttons - 1)) === 0);
    if (isPress && drags.get(pointerId)?.press !== event) {
      if (under)
        drags.set(pointerId, { press: event, viewId: under.id, players: byNearness(frame, under, screen) });
      else drags.delete(pointerId);
    }
    // A release outside the canvas is never heard of, unless the game captures the pointer. A move made by
    // a script tells nothing of that: PixiJS repeats the last one, without its buttons, while the pointer is still.
    if (type.endsWith('move') && buttons === 0 && event.isTrusted !== false) drags.delete(pointerId);
    const drag = drags.get(pointerId);
    if ((type.endsWith('up') && !buttons) || type.endsWith('cancel')) drags.delete(pointerId);

    const dragged = drag && this.#viewOf(drag);
    const view = dragged ?? under;
    if (!view || !isShown) return undefined;
    const ray = is3D(view) ? view.screenToRay(screen) : undefined;
    return {
      view,
      screen,
      world: view.screenToWorld(screen),
      ray,
      dragging: !!dragged,
    } as PointerHit<ViewType>;
  }

  /** Views come and go as they merge and split, so a drag holds on to a player where there is one. */
  #viewOf({ players, viewId }: Drag): ViewType | undefined {
    const { frame } = this.#split;
    const same = frame.views.find((view) => view.id === viewId);
    if (players.length === 0) return same?.players.length === 0 ? same : undefined;
    if (same?.players.includes(players[0] as Player)) return same;
    return players.map((player) => frame.viewOf(player as Player)).find(Boolean);
  }
}

function byNearness<Player>(
  frame: Frame<Player, AnyView<Player>>,
  view: AnyView<Player>,
  screen: Point,
): unknown[] {
  const distanceTo = (player: Player): number => {
    const position = frame.positionOf(player);
    if (!position) return Number.MAX_VALUE;
    const { x, y } = view.worldToScreen(position);
    return Math.hypot(x - screen.x, y - screen.y);
  };
  return view.players.toSorted((a, b) => distanceTo(a) - distanceTo(b));
}
