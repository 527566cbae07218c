import { derive, type Value, type Values } from '../shared/settings.js';
import { gameParts } from './game-parts.js';
import { options } from './options.js';

export type Tree = Record<string, unknown>;

/** One number may stand for both axes of these. */
const amounts = ['follow.smoothing', 'follow.lookAhead', 'follow.deadZone'];

/** The options that differ from the library's defaults, and that the others leave with an effect, by path. */
export function chosenOptions(values: Values): Map<string, Value> {
  const chosen = new Map<string, Value>();
  const inEffect = { ...values };
  for (const [name, option] of Object.entries(options)) {
    const usual = derive(option.default, inEffect);
    const hasEffect = (option.needs ?? []).every((need) => need.isTemporary || need.isMet(values));
    if (hasEffect && values[name] !== usual) chosen.set(name, values[name]);
    else inEffect[name] = usual;
  }
  return chosen;
}

/** Turns paths into the nested objects that the library takes. */
export function nest(fields: Iterable<[path: string, value: unknown]>): Tree {
  const flat = new Map(fields);
  const tree: Tree = {};
  for (const [path, value] of flat) {
    const isSameOnBothAxes = (amount: string): boolean =>
      path.startsWith(amount) && flat.get(`${amount}.x`) === flat.get(`${amount}.y`);
    const keys = (amounts.find(isSameOnBothAxes) ?? path).split('.');
    const last = keys.pop()!;
    keys.reduce((branch, key) => (branch[key] ??= {}) as Tree, tree)[last] = value;
  }
  return tree;
}

export const namesPlayer = (name: string): boolean => name === 'main' || name === 'spotlight';

/** The chosen options for a split screen, where `playerOf` finds a player by their number. */
export function toOptions(chosen: Map<string, Value>, playerOf: (number: number) => unknown): Tree {
  return nest(
    [...chosen].map(([name, value]) => [
      name,
      namesPlayer(name) ? playerOf(Number(value)) : (gameParts[String(value)]?.value ?? value),
    ]),
  );
}

/** `configure` keeps what it is not given, down to the fields of some options, so what has gone must be undefined. */
export function changesBetween(previous: Tree, next: Tree): Tree {
  const undo = (old: unknown): Tree =>
    Object.fromEntries(Object.keys(old ?? {}).map((key) => [key, undefined]));
  const changes = { ...undo(previous), ...next };
  for (const name of ['follow', 'divider', 'inset'])
    if (next[name]) changes[name] = { ...undo(previous[name]), ...next[name] };
  return changes;
}
