import type { OwnCamera, Point3, Positioned3D, SplitScreen3DOptions } from '../../index.js';
import { isObject } from '../../options/checks.js';
import { checkLineColors } from './css-color.js';

/** How to read an engine's objects and cameras. */
export interface SceneReader<Camera> {
  positionOf: (subject: object) => Point3;
  poseOf: (camera: Camera | undefined) => OwnCamera | undefined;
}

/** The core knows a thing in `keepInFrame` by its identity. */
const standIns = new WeakMap<object, Positioned3D>();

function inWorld(thing: object, positionOf: SceneReader<unknown>['positionOf']): object {
  if (!isObject(thing) || !thing.position) return thing;
  const standIn = standIns.get(thing) ?? {
    get position() {
      return positionOf(thing);
    },
  };
  standIns.set(thing, standIn);
  return standIn;
}

/** Fills in the core's options, or changes to them, with an engine's ways of reading players and cameras. */
export function readThrough<Player extends object, Camera>(
  { positionOf, poseOf }: SceneReader<Camera>,
  core: Partial<SplitScreen3DOptions<Player>>,
  own: { cameraOf?: (player: Player) => Camera | undefined },
  isFirst: boolean,
): Partial<SplitScreen3DOptions<Player>> {
  const { cameraOf } = own;
  checkLineColors(core);
  if (isFirst || 'positionOf' in core) core.positionOf ??= positionOf;
  if (Array.isArray(core.insets))
    core.insets = core.insets.map((inset) => ({ ...inset, positionOf: inset?.positionOf ?? positionOf }));
  if (Array.isArray(core.keepInFrame))
    core.keepInFrame = core.keepInFrame.map((thing: object) => inWorld(thing, positionOf));
  if ('cameraOf' in own) core.ownCamera = cameraOf && ((player) => poseOf(cameraOf(player)));
  return core;
}
