import type * as pc from 'playcanvas';
import { isObject } from '../../adapter/index.js';
import type { Effects } from './options.js';

type CameraFrameScript = pc.Script & Record<string, unknown> & { postUpdate(seconds: number): void };

/** The engine's `camera-frame.mjs`, which is how Editor projects set up post-processing. */
export const effectsScriptOf = ({ entity }: pc.CameraComponent): CameraFrameScript | undefined =>
  entity.script?.get('cameraFrame') as unknown as CameraFrameScript | undefined;

/** Gives a camera a `cameraFrame` script whose settings are always those of its source's. */
export function copyEffectsScript({ entity }: pc.CameraComponent, source: pc.CameraComponent): Effects {
  const original = effectsScriptOf(source)!;
  entity.addComponent('script');
  const copy = entity.script!.create(original.constructor as never, { enabled: false }) as CameraFrameScript;
  for (const [key, value] of Object.entries(copy))
    if (isObject(value) && !/^(_|entity$)/.test(key))
      Object.defineProperty(copy, key, { get: () => original[key] });
  const follow = (): void => {
    copy.enabled = original.enabled;
    // This frame's scripts may have run already.
    if (copy.enabled) copy.postUpdate(0);
  };
  follow();
  original.on('state', follow);
  // The copy goes with its entity.
  return { destroy: () => original.off('state', follow) };
}
