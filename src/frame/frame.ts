import type { Lens } from '../camera/lens.js';
import { Convex } from '../geometry/convex.js';
import type { Point, Rect } from '../geometry/types.js';
import type { Motion } from '../motion/motion.js';
import type { Shot } from '../motion/shot.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import type { BaseView } from './base-view.js';
import { Strokes } from './dividers.js';
import type { Divider, Frame, Line } from './types.js';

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
  readonly #lines = new Refill<Line>();
  readonly #tiled = new Refill<Shot>();
  readonly #strokes: Strokes;
  readonly #motion: Motion;
  readonly #lens: Lens<View>;

  constructor(motion: Motion, lens: Lens<View>) {
    this.#motion = motion;
    this.#lens = lens;
    this.#strokes = new Strokes(motion.tiling, motion.seams, motion.floaters);
  }

  viewAt(point: Readonly<Point>): View | undefined {
    for (let k = this.views.length - 1; k >= 0; k--) if (this.views[k].contains(point)) return this.views[k];
    return undefined;
  }

  viewOf(player: unknown): View | undefined {
    for (const view of this.views) if (view.players.includes(player)) return view;
    return undefined;
  }

  /** @internal */
  compose(stage: Stage, spare: Seat): void {
    const { shots, tiling, floaters, backdrop } = this.#motion;
    const isEmpty = this.width === 0 || this.height === 0;
    const tiled = this.#tiled;
    this.#views.count = tiled.count = 0;
    for (let k = 0; k < shots.active.count; k++)
      if (!shots.active.items[k].isFloating) tiled.add(shots.active.items[k]);
    tiled.sort(byLeader);
    if (tiled.count === 0) {
      outline.setRect(stage.screen);
      this.#open(backdrop, undefined).addPolygon(outline);
    }
    for (let k = 0; k < tiled.count; k++) this.#open(tiled.items[k], tiled.items[k]);
    for (let k = 0; k < tiling.pieces.count; k++) {
      const piece = tiling.pieces.items[k];
      if (piece.shot) this.#viewsById[piece.shot.id].addPolygon(piece);
    }
    for (let k = 0; k < floaters.shots.count; k++) {
      const shot = floaters.shots.items[k];
      this.#open(shot, shot).addPolygon(shot.shape);
    }
    this.views = this.#views.toArray();
    for (let k = 0; k < this.views.length; k++) {
      const view = this.views[k];
      const floating = k - Math.max(1, tiled.count);
      const shot =
        floating >= 0 ? floaters.shots.items[floating] : tiled.count > 0 ? tiled.items[k] : backdrop;
      if (isEmpty) {
        outline.setRect(NO_SCREEN);
        view.begin(shot === backdrop ? undefined : shot);
        view.addPolygon(outline);
      }
      if (shot.leader === stage.spare && shot.ease.timeLeft === 0) view.overlay = false;
      view.end();
      this.#lens.aim(view, shot, stage);
    }
    this.spare = spare.shot && this.#viewsById[spare.shot.id].box;
    this.#stroke(stage, isEmpty);
  }

  #open({ id }: Shot, shown: Shot | undefined): View {
    const view = (this.#viewsById[id] ??= this.#lens.createView(id));
    view.begin(shown);
    this.#views.add(view);
    return view;
  }

  #stroke(stage: Stage, isEmpty: boolean): void {
    const { dividers, borders } = this.#strokes;
    const lines = this.#lines;
    this.#strokes.update(stage);
    if (isEmpty) dividers.count = borders.count = 0;
    lines.count = 0;
    for (let k = 0; k < dividers.count + borders.count; k++) {
      const line = k < dividers.count ? dividers.items[k] : borders.items[k - dividers.count];
      if (line.opacity > 1 / 255 && line.width > 0) lines.add(line);
    }
    this.dividers = dividers.toArray();
    this.lines = lines.toArray();
  }
}
