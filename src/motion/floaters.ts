import { Fence } from '../camera/fence.js';
import { Convex, HalfPlane } from '../geometry/convex.js';
import { blend, gauge, setRoundedRect, transform, wrap } from '../geometry/morph.js';
import type { Point } from '../geometry/types.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import type { Shot } from './shot.js';
import type { Launcher } from './shots.js';
import type { Tiling } from './tiling.js';

/** Views that lift off the tiling lie under those that come to it, and those under insets. */
const LAYER = { lifted: 0, arriving: 100, inset: 200 };
/** A rectangle starts to peel at this part of its slot's size. */
const CUT_OUT = 0.4;
/** Half the side of the square that stands for nothing. */
const SPECK = 0.02;

const target = new Convex();
const fence = new Fence();
const body = new Convex();
const plane = new HalfPlane();
const byLayer = (a: Shot, b: Shot): boolean => a.layer < b.layer;

/**
 * The views that lie over the tiling: insets, and any view on its way into or out of it. Each is one convex
 * shape that morphs about its players, while the tiling beneath flows on as if they weren't there.
 */
export class Floaters implements Launcher {
  /** In drawing order. */
  readonly shots = new Refill<Shot>();
  /** While no view is in the tiling, this one's camera fills the screen behind them all. */
  backdrop: Shot | undefined = undefined;

  constructor(private readonly tiling: Tiling) {}

  introduce(shot: Shot): void {
    setBox(shot.origin, SPECK, SPECK);
    shot.isFloating = true;
    shot.layer = LAYER.arriving;
    shot.firmness = 1;
    shot.inset = shot.group?.inset;
    shot.insetness = shot.inset ? 1 : 0;
  }

  launch(shot: Shot, parent: Shot | undefined, stage: Stage): void {
    const { group, origin } = shot;
    const { settings } = stage;
    const focus = meanOf(shot, 'stand');
    if (parent) {
      const peels = !settings.isVoronoi && settings.peel;
      shot.isFloating = parent.isFloating || peels || group?.inset !== undefined;
      shot.layer = parent.isFloating ? parent.layer + 1 : LAYER.arriving;
      shot.inset = parent.inset;
      shot.firmness = 0;
      shot.insetness = parent.isFloating ? parent.insetness : 0;
      if (shot.isFloating) this.cutOut(shot, parent, focus, stage);
      return;
    }
    if (shot.isFloating) origin.copy(shot.shape);
    else this.outline(origin, shot, stage);
    if (origin.count > 0) transform(origin, 1, -focus.x, -focus.y);
    else setBox(origin, SPECK, SPECK);
    if (!group || group.inset) lift(shot, stage);
  }

  /** In a rectangle that several shots are bound for, all but one fold into that one. */
  chooseHosts(shots: Refill<Shot>, stage: Stage): void {
    const { settings } = stage;
    const list = shots.toArray();
    const claim = (shot: Shot): number => shot.members.count + (shot.isFloating ? 0 : 100);
    for (const shot of list) {
      const [host] = list.filter(({ group }) => group === shot.group).toSorted((a, b) => claim(b) - claim(a));
      shot.isFolding = !settings.isVoronoi && host !== shot && (settings.peel || shot.isFloating);
      if (shot.isFolding) lift(shot, stage);
    }
  }

  update(all: Refill<Shot>, stage: Stage): void {
    const { shots } = this;
    const { fade } = stage;
    let backdrop: Shot | undefined;
    let isTiled = false;
    shots.count = 0;
    for (let k = 0; k < all.count; k++) {
      const shot = all.items[k];
      const { group } = shot;
      isTiled ||= !shot.isFloating;
      if (!shot.isFloating) continue;
      shots.add(shot);
      if (!group) continue;
      if (!group.inset && (!backdrop || shot === this.backdrop)) backdrop = shot;
      const isFirm = stage.settings.hasFirmDividers && !shot.isFolding;
      shot.firmness = Math.max(0, Math.min(1, shot.firmness + (isFirm ? fade : -fade)));
      shot.inset = group.inset ?? shot.inset;
      shot.insetness = Math.max(0, Math.min(1, shot.insetness + (group.inset ? fade : -fade)));
      if (group.inset && (shot.layer > LAYER.lifted || shot.ease.timeLeft === 0))
        shot.layer = LAYER.inset + group.place;
    }
    this.backdrop = isTiled ? undefined : backdrop;
    shots.sort(byLayer);
    for (let k = 0; k < shots.count; k++) {
      const shot = shots.items[k];
      const { group } = shot;
      if (shot.ease.timeLeft === 0 && group?.inset) setRoundedRect(shot.shape, group.rect, group.inset);
      else this.morph(shot, k, stage);
    }
  }

  private morph(shot: Shot, layer: number, stage: Stage): void {
    const { group, shape, focus } = shot;
    const { screen } = stage;
    const progress = shot.ease.progress;
    // One that shrinks into the backdrop was on screen already. One that grows has to grow all the way.
    const isLeaving = !group || shot.isFolding || (shot === this.backdrop && shot.inset !== undefined);
    if (isLeaving) setBox(target, SPECK, SPECK);
    else setDestination(shot, stage);
    setBox(shape, 2 * screen.width, 2 * screen.height);
    blend(shape, shot.origin, target, progress);

    // It stays small until it has passed the players beneath, though an inset has to open in the end.
    let scale = 1;
    for (const { stand, shot: other } of stage.players) {
      if (!other || other === shot || this.shots.items.lastIndexOf(other, this.shots.count - 1) > layer)
        continue;
      const clearance = 1 - progress * (1 - progress);
      scale = Math.min(scale, clearance * gauge(shape, { x: stand.x - focus.x, y: stand.y - focus.y }));
    }
    transform(shape, Math.max(scale, 1e-3, group?.inset ? 1 - 5 * progress : 0), focus.x, focus.y);

    // Whatever its shape has come to, it holds its own players.
    const { members } = shot;
    body.resize(group ? 4 * members.count : 0);
    for (let k = 0; k < members.count && group; k++) {
      const { x, y } = members.items[k].stand;
      for (let corner = 0; corner < 4; corner++) {
        body.corners[12 * k + 3 * corner] = x + (corner & 1 ? SPECK : -SPECK);
        body.corners[12 * k + 3 * corner + 1] = y + (corner & 2 ? SPECK : -SPECK);
      }
    }
    target.copy(shape);
    shape.setRect(screen);
    wrap(shape, [target], body);
    fence.enclose(shape, shot, stage);
  }

  /** The convex outline of what a shot had of the tiling in the last update. */
  private outline(out: Convex, shot: Shot, { screen }: Stage): void {
    const pieces = this.tiling.piecesOf(shot);
    out.setRect(screen);
    wrap(out, pieces);
    if (pieces.length === 0) out.count = 0;
  }

  /** A small copy of the slot, inside the view that it parts from, where it shows just what was there. */
  private cutOut(shot: Shot, parent: Shot, focus: Point, stage: Stage): void {
    const { origin, group } = shot;
    if (parent.isFloating) target.copy(parent.shape);
    else this.outline(target, parent, stage);
    transform(target, 1, -focus.x, -focus.y);
    const { width, height } = stage.settings.isVoronoi || !group ? { width: 0, height: 0 } : group.rect;
    let scale = CUT_OUT / 2;
    for (let k = 0; k < target.count; k++) {
      target.edge(k, plane);
      const reach = Math.abs(plane.x) * width + Math.abs(plane.y) * height;
      if (reach > 0) scale = Math.min(scale, plane.offset / reach);
    }
    setBox(origin, Math.max(SPECK, scale * width), Math.max(SPECK, scale * height));
  }
}

function lift(shot: Shot, stage: Stage): void {
  if (shot.isFloating) return;
  shot.isFloating = true;
  shot.layer = LAYER.lifted;
  shot.firmness = stage.settings.hasFirmDividers ? 1 : 0;
  shot.insetness = 0;
  shot.inset = undefined;
}

function setBox(out: Convex, halfWidth: number, halfHeight: number): void {
  out.setRect({ x: -halfWidth, y: -halfHeight, width: 2 * halfWidth, height: 2 * halfHeight });
}

function meanOf({ members }: Shot, key: 'stand' | 'goal'): Point {
  const mean = { x: 0, y: 0 };
  for (const seat of members.toArray()) {
    mean.x += seat[key].x / members.count;
    mean.y += seat[key].y / members.count;
  }
  return mean;
}

/** Sets `target` to the shot's place in the settled layout, about where its members will stand. */
function setDestination(shot: Shot, stage: Stage): void {
  const { group } = shot;
  if (!group) return;
  if (group.inset) {
    setRoundedRect(target, group.rect, group.inset);
  } else if (!stage.settings.isVoronoi) {
    target.setRect(group.rect);
  } else {
    target.setRect(stage.screen);
    wrap(
      target,
      shot.members.toArray().map(({ site }) => site.cell),
    );
  }
  const goal = meanOf(shot, 'goal');
  transform(target, 1, -goal.x, -goal.y);
}
