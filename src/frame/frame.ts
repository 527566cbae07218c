import type { Context } from '../context/context.js';
import { Convex } from '../geometry/convex.js';
import type { Point, Point3, Rect, Size } from '../geometry/types.js';
import type { Projection } from '../projection/projection.js';
import { clear, sort } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Tiling } from '../tiling/tiler.js';
import type { ViewCamera } from '../transition/view-camera.js';
import type { Cameras } from '../transition/cameras.js';
import type { BaseView } from '../views/base-view.js';
import type { Divider, Frame, Line } from '../views/types.js';

type Camera = ReadOnly<ViewCamera>;

const outline = new Convex();
const NO_SCREEN: Rect = { x: 0, y: 0, width: 0, height: 0 };
const NONE: readonly never[] = [];
const byLeader = (a: Camera, b: Camera): boolean => a.leader.target.rank < b.leader.target.rank;

/** The last stage: the frame that an update returns. There is one, and it is filled in anew each time. */
export class LiveFrame implements Frame<unknown, BaseView> {
  width = 0;
  height = 0;
  readonly views: BaseView[] = [];
  dividers: readonly Divider<unknown>[] = [];
  lines: readonly Line[] = [];
  spare: Readonly<Rect> | undefined = undefined;
  readonly #viewsById: BaseView[] = [];
  readonly #order: Camera[] = [];
  readonly #targets: ReadOnly<Targets>;

  constructor(targets: ReadOnly<Targets>) {
    this.#targets = targets;
  }

  viewAt(point: Readonly<Point>): BaseView | undefined {
    for (let k = this.views.length - 1; k >= 0; k--) if (this.views[k].contains(point)) return this.views[k];
    return undefined;
  }

  viewOf(player: unknown): BaseView | undefined {
    for (let k = this.views.length - 1; k >= 0; k--)
      if (this.views[k].players.includes(player)) return this.views[k];
    return undefined;
  }

  positionOf(player: unknown): Readonly<Point3> | undefined {
    const { players } = this.#targets;
    for (const { subject, isTracked, reported } of players)
      if (subject === player && isTracked) return reported;
    return undefined;
  }

  /** @internal */
  compose(
    context: Context,
    { width, height }: Size,
    cameras: ReadOnly<Cameras>,
    tiling: ReadOnly<Tiling>,
  ): void {
    const { active, overlays, backdrop, spare } = cameras;
    const { pieces, leftovers } = tiling;
    this.width = width;
    this.height = height;
    const isEmpty = width === 0 || height === 0;
    const order = this.#order;
    clear(order);
    for (const camera of active) if (!camera.isOverlay) order.push(camera);
    sort(order, byLeader);
    const isBare = order.length === 0;
    if (isBare || leftovers.items.length > 0) order.push(backdrop);
    for (const overlay of overlays) order.push(overlay);

    clear(this.views);
    for (const camera of order) {
      // The backdrop may stand in for an overlay, and then shows its players.
      const view = this.#begin(
        camera,
        (camera === backdrop && cameras.backdropSource) || camera,
        context.projection,
      );
      if (isEmpty || (isBare && camera === backdrop)) {
        outline.setRect(isEmpty ? NO_SCREEN : context.screen);
        view.addPolygon(outline);
      } else if (camera.isOverlay) {
        view.addPolygon(camera.overlay.shape);
      } else if (camera === backdrop) {
        for (const leftover of leftovers.items) view.addPolygon(leftover);
      } else {
        for (const piece of pieces.items) if (piece.camera === camera) view.addPolygon(piece);
      }
      // Once it has landed, the spare view is the only one in its rectangle.
      if (camera.leader === spare && camera.goal && camera.pose.timeLeft === 0 && !isBare)
        view.overlay = false;
      view.end();
      context.projection.aim(context, view, camera);
      this.views.push(view);
    }
    this.spare = spare?.camera && this.#viewsById[spare.camera.id].box;
    this.dividers = isEmpty ? NONE : tiling.dividers.items;
    this.lines = isEmpty ? NONE : tiling.lines.items;
  }

  #begin({ id, leader, isOverlay, overlay }: Camera, { members }: Camera, projection: Projection): BaseView {
    const view = (this.#viewsById[id] ??= projection.createView(id));
    view.begin();
    for (const { target } of members) {
      if (target.isPlayer) view.players.push(target.subject);
    }
    view.follows = leader.target.inset?.options.follow;
    view.overlay = isOverlay;
    view.opacity = isOverlay && overlay.inset ? 1 + overlay.insetWeight * (overlay.inset.opacity - 1) : 1;
    return view;
  }
}
