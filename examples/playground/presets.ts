import * as libraryPresets from 'couchcam/presets';
import type { Value, Values } from '../shared/settings.js';
import { options } from './options.js';

/** What the manual says that a game should add to each. */
const additions: Record<string, Values> = {
  rooms: { bounds: 'roomOf' },
  chase: { rotationOf: 'headingOf' },
  thirdPerson: { rotationOf: 'headingOf' },
};

function flatten(tree: object, prefix = ''): [string, Value][] {
  return Object.entries(tree).flatMap(([key, value]): [string, Value][] => {
    const path = prefix + key;
    if (typeof value === 'object') return flatten(value, `${path}.`);
    return `${path}.x` in options ? flatten({ x: value, y: value }, `${path}.`) : [[path, value]];
  });
}

/** The presets of `couchcam/presets`, as values of the playground's controls. */
export const presets: Readonly<Record<string, Values>> = Object.fromEntries(
  Object.entries({ none: {}, ...libraryPresets }).map(([name, preset]) => [
    name,
    { ...Object.fromEntries(flatten(preset)), ...additions[name] },
  ]),
);
