import type { Overrides } from './overrides.js';

type Listener = (...values: never[]) => void;

/** Listens to an emitter that has `on` and `off`, until `overrides` are restored. */
export function listen(
  overrides: Overrides,
  emitter: Record<'on' | 'off', (name: string, listener: () => void) => unknown>,
  name: string,
  listener: Listener,
): void {
  emitter.on(name, listener);
  overrides.onRestore(() => emitter.off(name, listener));
}
