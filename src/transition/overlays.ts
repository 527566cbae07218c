import type { Context } from '../context/context.js';
import { Convex } from '../geometry/convex.js';
import { blend, gauge, setRoundedRect, transform, wrap } from '../geometry/morph.js';
import type { Plan } from '../layout/plan.js';
import { clear, sort } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { LAYER, meanOf, setBox, SPECK } from './overlay-shapes.js';
import type { Member, ViewCamera } from './view-camera.js';

const destination = new Convex();
const bodies = new Convex();
const byLayer = (a: ViewCamera, b: ViewCamera): boolean => a.overlay.layer < b.overlay.layer;

/**
 * The views that lie over the tiling: insets, and any view on its way into or out of it. Each is one convex
 * shape that morphs about its players, while the tiling beneath flows on as if they weren't there.
 */
export class Overlays {
  /** In drawing order. */
  readonly cameras: ViewCamera[] = [];
  /** While no view is in the tiling, this one's picture fills the screen behind them all. */
  backdropSource: ViewCamera | undefined = undefined;

  update(context: Context, all: ViewCamera[], players: readonly Member[], plan: ReadOnly<Plan>): void {
    const { cameras } = this;
    const { fade } = context;
    let source: ViewCamera | undefined;
    let isTiled = false;
    clear(cameras);
    for (const camera of all) {
      const { goal, overlay } = camera;
      isTiled ||= !camera.isOverlay;
      if (camera.isOverlay) cameras.push(camera);
      if (!camera.isOverlay || !goal) continue;
      const { inset } = goal.group;
      if (!inset && (!source || camera === this.backdropSource)) source = camera;
      const isFirm = context.settings.hasFirmDividers && camera.phase !== 'folding';
      overlay.firmness = Math.max(0, Math.min(1, overlay.firmness + (isFirm ? fade : -fade)));
      overlay.inset = inset ?? overlay.inset;
      overlay.insetWeight = Math.max(0, Math.min(1, overlay.insetWeight + (inset ? fade : -fade)));
      if (inset && (overlay.layer > LAYER.lifted || camera.pose.timeLeft === 0))
        overlay.layer = LAYER.inset + goal.leader.placement.order;
    }
    this.backdropSource = isTiled ? undefined : source;
    sort(cameras, byLayer);
    for (let k = 0; k < cameras.length; k++) {
      const camera = cameras[k];
      const { goal, pose, overlay } = camera;
      if (pose.timeLeft === 0 && goal?.group.inset)
        setRoundedRect(overlay.shape, goal.viewport, goal.group.inset);
      else this.morph(context, camera, k, players, plan);
      overlay.shape.measure();
    }
  }

  private morph(
    context: Context,
    camera: ViewCamera,
    layer: number,
    players: readonly Member[],
    plan: ReadOnly<Plan>,
  ): void {
    const { goal, overlay, pivot, members, clipPlanes } = camera;
    const { shape } = overlay;
    const { screen } = context;
    const remaining = camera.pose.remaining.value;
    // One that shrinks into the backdrop was on screen already. One that grows has to grow all the way.
    const shrinks =
      camera.phase !== 'floating' || (camera === this.backdropSource && overlay.inset !== undefined);
    if (shrinks) setBox(destination, SPECK, SPECK);
    else setDestination(camera, plan);
    setBox(shape, 2 * screen.width, 2 * screen.height);
    blend(shape, overlay.origin, destination, remaining);

    const own = goal ? members : [];
    bodies.resize(4 * own.length);
    bodies.corners.set(
      own.flatMap(({ position: { x, y } }) =>
        [0, 1, 2, 3].flatMap((k) => [x + (k & 1 ? SPECK : -SPECK), y + (k & 2 ? SPECK : -SPECK), 0]),
      ),
    );
    bodies.measureBox();

    // It stays small until it has passed the players beneath, though an inset has to open in the end.
    let scale = 1;
    for (const { position, camera: other } of players) {
      if (!other || other === camera || this.cameras.indexOf(other) > layer) continue;
      const { x, y } = position;
      const gap = Math.max(bodies.left - x, x - bodies.right, bodies.top - y, y - bodies.bottom);
      overlay.isCrowded ||= own.length > 1 && !overlay.inset && gap < 2 * context.leap;
      const clearance = 1 - remaining * (1 - remaining);
      scale = Math.min(scale, clearance * gauge(shape, { x: x - pivot.x, y: y - pivot.y }));
    }
    transform(shape, Math.max(scale, 1e-3, goal?.group.inset ? 1 - 5 * remaining : 0), pivot.x, pivot.y);

    // Whatever its shape has come to, it holds its own players.
    destination.copy(shape);
    shape.setRect(screen);
    wrap(shape, [destination], bodies);
    for (const clipPlane of clipPlanes.items) shape.clip(clipPlane);
  }
}

/** Sets `destination` to a camera's place in the settled layout, about where its members will be. */
function setDestination({ goal, members }: ViewCamera, { layout }: ReadOnly<Plan>): void {
  if (!goal) return;
  if (goal.group.inset) setRoundedRect(destination, goal.viewport, goal.group.inset);
  else destination.setRect(goal.viewport);
  if (!goal.group.inset && layout.isDiagram)
    wrap(
      destination,
      members.map(({ placement }) => placement.site.cell),
    );
  const mean = meanOf(members.map(({ framed }) => framed));
  transform(destination, 1, -mean.x, -mean.y);
}
