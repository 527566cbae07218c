import type { CameraComponent, Script } from 'playcanvas';
import { isObject } from '../../adapter/index.js';
import type { Effects, PlayCanvasOptions } from './options.js';

type CameraFrameScript = Script & Record<string, unknown> & { postUpdate(seconds: number): void };
type AddEffects = PlayCanvasOptions<unknown>['addEffects'];

/** The engine's `camera-frame.mjs`, which is how Editor projects set up post-processing. */
const scriptOf = ({ entity }: CameraComponent) =>
  entity.script?.get('cameraFrame') as unknown as CameraFrameScript | null | undefined;

/** Gives a camera a `cameraFrame` script whose settings are always those of its source's. */
function copyScript(camera: CameraComponent, source: CameraComponent): Effects {
  const original = scriptOf(source)!;
  const { entity } = camera;
  entity.addComponent('script');
  const scripts = entity.script!;
  const copy = scripts.create(original.constructor as never, { enabled: false }) as CameraFrameScript;
  for (const [key, value] of Object.entries(copy))
    if (isObject(value) && !/^(_|entity$)/.test(key))
      Object.defineProperty(copy, key, { get: () => original[key] });
  const follow = (): void => {
    copy.enabled = original.enabled;
    // This frame's scripts may have run already.
    if (copy.enabled) copy.postUpdate(0);
  };
  follow();
  const listener = original.on('state', follow);
  return {
    destroy() {
      listener.off();
      scripts.destroy('cameraFrame');
    },
  };
}

/** What gives effects to the cameras that copy `source`, if anything does. */
export function effectsFor(source: CameraComponent, addEffects: AddEffects): AddEffects {
  return addEffects ?? (scriptOf(source) ? copyScript : undefined);
}
