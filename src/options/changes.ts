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

/** Options count as they were when checked, whatever the game does with its object later. */
export function copyOf<Options extends object>(options: Options): Options {
  const copy: Record<string, unknown> = { ...options, players: undefined };
  for (const name of NESTED) if (isObject(copy[name])) copy[name] = { ...copy[name] };
  return copy as Options;
}
