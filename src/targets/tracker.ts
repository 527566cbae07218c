import type { Context } from '../context/context.js';
import { Vector3 } from '../geometry/vector.js';
import { followFields } from '../options/follow.js';
import type { Inset3D } from '../options/types-3d.js';
import { notNegative } from '../support/checks.js';
import { LONG_UPDATE } from '../support/tuning.js';
import { moveDeadZone } from './dead-zone.js';
import { focusOf, type FocusRequest } from './focus.js';
import { smoothHeading } from './headings.js';
import { locate } from './locator.js';
import type { Target } from './target.js';

const NO_FOLLOW = followFields();
const destination = new Vector3();

/** Finds where in the world a target's camera is to look, and reads the options that the game gives for it. */
export function track(context: Context, target: Target, requests: readonly FocusRequest[]): void {
  const { world, step, orientation, pan, bounds, focus: old } = target;
  const { projection, settings, screen } = context;
  locate(context, target);
  const focus = (target.focus = focusOf(target, requests));
  const { reported, hasTeleported } = focus?.place ?? target;
  const logZoom = focus ? focus.logZoom : 0;
  const player = focus ? focus.player : target.isPlayer ? target.subject : undefined;
  const change = focus !== old && (old && !requests.includes(old) ? old : focus);
  target.isDirected = !!change || (target.isDirected && pan.timeLeft > 0);
  if (target.isPlayer) readOptions(context, target, player);
  destination.copy(bounds.nearestTo(reported));
  step.difference(destination, world);
  step.add(pan.offset);
  projection.project(orientation, step);

  const screens = Math.max(
    Math.abs(step.x) / screen.width,
    Math.abs(step.y) / screen.height,
    Math.abs(step.z) / screen.width,
  );
  // One who rejoins while their view is still there cuts to wherever they are now.
  target.hasTeleported =
    hasTeleported ||
    (change && target.isTracked
      ? change.duration === 0 || settings.reducedMotion
      : target.isTracked
        ? screens > settings.teleportScreens * Math.max(1, context.seconds / LONG_UPDATE)
        : screens > 0 && !!target.previousCamera);
  target.hasLeapt =
    target.hasTeleported || Math.abs(step.x) + Math.abs(step.y) + Math.abs(step.z) > context.leap;
  target.isCut = target.hasTeleported || !target.isTracked;

  // New bounds move the camera of a player who is outside them, or who was outside the old ones.
  const wasOutside = target.isOutside;
  target.isOutside =
    destination.x !== reported.x || destination.y !== reported.y || destination.z !== reported.z;
  if (change || target.isCut || (bounds.hasJumped && (wasOutside || target.isOutside))) {
    pan.offset.difference(world, destination);
    pan.logZoom.value += (old?.logZoom ?? 0) - logZoom;
    pan.restart(target.isCut ? 0 : change ? change.duration : settings.transition);
  }
  pan.advance(context);
  destination.add(pan.offset);
  step.difference(destination, target.isCut ? destination : world);
  world.copy(destination);
  moveDeadZone(context, target);

  const rig = (focus ?? (target.inset?.options as Inset3D | undefined))?.rig;
  projection.readCamera(context, orientation, player, rig, target.isCut);
  smoothHeading(context, target);
  target.logZoom.target = settings.hasSlots ? Math.log(target.zoom) : 0;
  target.logZoom.advance(context, !target.isTracked);
  target.dollyStep = -target.logDolly;
  target.logDolly = orientation.logDolly - target.logZoom.value - logZoom - pan.logZoom.value;
  target.dollyStep += target.logDolly;
  target.isTracked = true;
}

/** Turns what `track` found into pixels, once the target has its angles. Its point is measured from a `base`'s, if any. */
export function project({ projection }: Context, target: Target, base: Target | undefined): void {
  const { orientation, point, deadZonedStep, deadZoneOffset } = target;
  projection.orient(orientation, target.offset);
  point.copy(target.world);
  if (base) point.difference(point, base.world);
  projection.project(orientation, point);
  if (base) point.add(base.point);
  projection.project(orientation, target.step);
  deadZonedStep.copy(target.shove);
  projection.project(orientation, deadZonedStep);
  deadZoneOffset.copy(target.toDeadZone);
  projection.project(orientation, deadZoneOffset);
}

/** Options that go by player don't hold while a view is on a place. Nor do rooms on its way there and back. */
function readOptions(context: Context, target: Target, player: object | undefined): void {
  const { radius, bounds, follow, grounded } = context.settings;
  const size = !player ? 0 : typeof radius === 'function' ? radius(player as never) : radius;
  if (!(size >= 0 && size < Infinity)) notNegative(size, 'radius');
  // A sudden margin would jolt a player who is near their view's edge.
  const grown = target.isTracked ? target.radius + (context.fade * context.shortSide) / 2 : Infinity;
  target.radius = Math.min(grown, size * context.projection.pixelsPerUnit);
  const isRoaming = !player || target.isDirected;
  target.bounds.update(
    context,
    typeof bounds !== 'function' ? bounds : isRoaming ? undefined : (bounds(player as never) as object),
  );
  const fields = (player && follow) ?? NO_FOLLOW;
  if (fields === NO_FOLLOW && !target.hasFollow) return;
  target.hasFollow = fields !== NO_FOLLOW;
  for (let k = 0; k < fields.length; k++) target.follow[k].copy(fields[k].read(player as object));
  target.grounded =
    player && typeof grounded === 'function' ? grounded(player as never) : (grounded as boolean);
}
