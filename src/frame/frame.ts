import type { Lens } from '../camera/lens.js';
import { Convex } from '../geometry/convex.js';
import type { Point, Point3, Rect } from '../geometry/types.js';
import type { Motion } from '../motion/motion.js';
import type { Shot } from '../motion/shot.js';
import type { Roster } from '../party/roster.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import type { BaseView } from './base-view.js';
import { Strokes } from './strokes.js';
import type { Divider, Frame, Line } from '../views/types.js';

const outline = new Convex();
const NO_SCREEN: Rect = { x: 0, y: 0, width: 0, height: 0 };
const byLeader = (a: Shot, b: Shot): boolean => a.leader.rank < b.leader.rank;

/** The frame that an update returns. There is one, and it is filled in anew each time. */
export class LiveFrame<View extends BaseView> implements Frame<unknown, View> {
  width = 0;
  height = 0;
  views: readonly View[] = [];
  dividers: readonly Divider<unknown>[] = [];
  lines: readonly Line[] = [];
  spare: Readonly<Rect> | undefined = undefined;
  readonly #viewsById: View[] = [];
  readonly #views = new Refill<View>();
  readonly #order = new Refill<Shot>();
  readonly #strokes: Strokes;
  readonly #roster: Roster;
  readonly #motion: Motion;
  readonly #lens: Lens<View>;

  constructor(roster: Roster, motion: Motion, lens: Lens<View>) {
    this.#roster = roster;
    this.#motion = motion;
    this.#lens = lens;
    this.#strokes = new Strokes(motion);
  }

  viewAt(point: Readonly<Point>): View | undefined {
    for (let k = this.views.length - 1; k >= 0; k--) if (this.views[k].contains(point)) return this.views[k];
    return undefined;
  }

  viewOf(player: unknown): View | undefined {
    for (let k = this.views.length - 1; k >= 0; k--)
      if (this.views[k].players.includes(player)) return this.views[k];
    return undefined;
  }

  positionOf(player: unknown): Readonly<Point3> | undefined {
    const { players } = this.#roster;
    for (let k = 0; k < players.length; k++)
      if (players[k].subject === player && players[k].isTracked) return players[k].world;
    return undefined;
  }

  /** @internal */
  compose(stage: Stage): void {
    const { shots, tiling, floaters, backdrop } = this.#motion;
    const isEmpty = this.width === 0 || this.height === 0;
    const order = this.#order;
    order.count = 0;
    for (let k = 0; k < shots.active.count; k++)
      if (!shots.active.items[k].isFloating) order.add(shots.active.items[k]);
    order.sort(byLeader);
    const isBare = order.count === 0;
    if (isBare || tiling.leftovers.count > 0) order.add(backdrop);
    for (let k = 0; k < floaters.shots.count; k++) order.add(floaters.shots.items[k]);

    this.#views.count = 0;
    for (let k = 0; k < order.count; k++) {
      const shot = order.items[k];
      const view = (this.#viewsById[shot.id] ??= this.#lens.createView(shot.id));
      view.begin(shot, (shot === backdrop && floaters.backdrop) || shot);
      if (isEmpty || (isBare && shot === backdrop)) {
        outline.setRect(isEmpty ? NO_SCREEN : stage.screen);
        view.addPolygon(outline);
      } else if (shot.isFloating) {
        view.addPolygon(shot.shape);
      } else if (shot === backdrop) {
        for (let p = 0; p < tiling.leftovers.count; p++) view.addPolygon(tiling.leftovers.items[p]);
      } else {
        for (let p = 0; p < tiling.pieces.count; p++) {
          if (tiling.pieces.items[p].shot === shot) view.addPolygon(tiling.pieces.items[p]);
        }
      }
      // Once it has landed, the spare view is the only one in its rectangle.
      if (shot.leader === stage.spare && shot.ease.timeLeft === 0) view.overlay = false;
      view.end();
      this.#lens.aim(view, shot, stage);
      this.#views.add(view);
    }
    this.views = this.#views.toArray();
    const { spare } = this.#roster;
    this.spare = spare.shot && this.#viewsById[spare.shot.id].box;
    this.#stroke(stage, isEmpty);
  }

  #stroke(stage: Stage, isEmpty: boolean): void {
    const { dividers, lines } = this.#strokes;
    this.#strokes.update(stage);
    if (isEmpty) dividers.count = lines.count = 0;
    this.dividers = dividers.toArray();
    this.lines = lines.toArray();
  }
}
