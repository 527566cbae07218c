import type { OwnCamera, SplitScreen3DOptions } from '../index.js';
import { type Check, isObject, OTHER_CHOICES, reject, shape } from '../support/checks.js';
import { readColor } from './css-color.js';

/**
 * Separates an adapter's own options, those named in `checks`, from the core's. It checks the adapter's, of which
 * `required` may not be left out, and the colours among the core's, since the core knows no CSS. Hand `core` to the
 * core, which checks the rest, before keeping `own`: a rejected call then changes nothing.
 */
export function separateOptions<Options extends object, Key extends keyof Options & string>(
  options: Options,
  checks: Readonly<Record<Key, Check>>,
  ...required: (keyof Options & string)[]
): { own: Pick<Options, Key>; core: Omit<Options, Key> } {
  if (!isObject(options) || Array.isArray(options)) reject('options', 'an object', options);
  const own: Record<string, unknown> = {};
  const core: Record<string, unknown> = { [OTHER_CHOICES]: checks };
  for (const [key, value] of Object.entries(options)) (Object.hasOwn(checks, key) ? own : core)[key] = value;
  shape(checks, ...required)(own, 'options');
  for (const name of ['divider', 'inset', 'insets']) checkColors(core[name], name);
  return { own: own as Pick<Options, Key>, core: core as Omit<Options, Key> };
}

function checkColors(style: unknown, name: string): void {
  if (Array.isArray(style))
    for (const [index, each] of style.entries()) checkColors(each, `${name}[${index}]`);
  else if (isObject(style)) {
    if (typeof style.color === 'string') readColor(style.color, `${name}.color`);
    checkColors(style.border, `${name}.border`);
  }
}

/**
 * Turns a 3D adapter's `cameraOf` option, which gives the engine's cameras, into the core's `ownCamera`. It takes
 * what `separateOptions` returns, and returns its `core`.
 */
export function withOwnCameras<Player extends object, Camera>(
  parts: {
    own: { cameraOf?: (player: Player) => Camera | undefined };
    core: Partial<SplitScreen3DOptions<Player>>;
  },
  poseOf: (camera: Camera | undefined) => OwnCamera | undefined,
): Partial<SplitScreen3DOptions<Player>> {
  const { own, core } = parts;
  const { cameraOf } = own;
  if ('cameraOf' in own) core.ownCamera = cameraOf && ((player) => poseOf(cameraOf(player)));
  return core;
}
