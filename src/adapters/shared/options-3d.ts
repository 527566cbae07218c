import type { OwnCamera, SplitScreen3DOptions } from '../../index.js';
import { checkLineColors } from './css-color.js';

/** Fills in the core's options, or changes to them, with an engine's way of reading cameras. */
export function readThrough<Player extends object, Camera>(
  poseOf: (camera: Camera | undefined) => OwnCamera | undefined,
  core: Partial<SplitScreen3DOptions<Player>>,
  own: { cameraOf?: (player: Player) => Camera | undefined },
): Partial<SplitScreen3DOptions<Player>> {
  const { cameraOf } = own;
  checkLineColors(core);
  if ('cameraOf' in own) core.ownCamera = cameraOf && ((player) => poseOf(cameraOf(player)));
  return core;
}
