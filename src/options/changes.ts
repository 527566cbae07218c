import type { Size } from '../geometry/types.js';
import { isObject } from '../support/checks.js';

/** Options to change. One that is `undefined` goes back to its default. */
export type Changes<Options> = { [Name in keyof Options]?: Options[Name] | undefined };

/** Options whose fields `configure` changes one by one. */
const NESTED = ['rig', 'divider', 'inset', 'follow'];

/** Options after some changes. A new `zoom` replaces a `worldHeight`, and the other way round. */
export function withChanges<Options extends object>(options: Options, changes: Changes<Options>): Options {
  const old: Record<string, unknown> = { ...(options as object) };
  const wanted: Record<string, unknown> = changes;
  if (wanted.zoom !== undefined) delete old.worldHeight;
  if (wanted.worldHeight !== undefined) delete old.zoom;
  const next = { ...old, ...wanted };
  for (const name of NESTED) {
    if (isObject(old[name]) && isObject(wanted[name])) next[name] = { ...old[name], ...wanted[name] };
  }
  return next as Options;
}

export const statesSize = ({ width, height }: Partial<Size>): boolean => (width ?? height) !== undefined;

export function withSize<Options extends Partial<Size>>(options: Options, size: Size): Options {
  return { ...options, width: options.width ?? size.width, height: options.height ?? size.height };
}

/** The game's own objects, which are read as they are on each update. */
const LIVE = ['main', 'spotlight', 'bounds', 'keepInFrame'];

const ORIGINAL = Symbol();

/** The game's object from which the copy of an inset was made. */
export const originalOf = (inset: object | undefined): unknown =>
  (inset as { [ORIGINAL]: unknown })[ORIGINAL];

/** Options count as they were when checked, whatever the game does with its objects later. */
export function copyOf<Options>(options: Options, name = ''): Options {
  if (Array.isArray(options)) return options.map((item: unknown) => copyOf(item, name)) as Options;
  if (!isObject(options) || LIVE.includes(name)) return options;
  // An engine's vector may keep its numbers behind getters.
  const copy: Record<string | symbol, unknown> =
    'x' in options
      ? { x: options.x, y: options.y, z: options.z }
      : { ...(name === 'insets' && { [ORIGINAL]: options }), ...options };
  for (const key in copy)
    if (name !== 'insets' || key !== 'follow')
      copy[key] = key === 'players' ? undefined : copyOf(copy[key], key);
  return copy as Options;
}
