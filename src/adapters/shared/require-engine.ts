/** What an adapter needs of its engine. */
export interface EngineRequirement {
  /** The subpath, such as `couchcam/pixi`. */
  readonly adapter: string;
  /** The engine and its versions, as they read in a sentence: "PixiJS 8.6 or a later 8.x". */
  readonly needs: string;
  /** The engine's own version string. */
  readonly found: string;
  /** Whether that version is one of those needed. */
  readonly isServed: boolean;
  /** The internals that the adapter relies on, by name. One that is `undefined` is missing. */
  readonly internals?: Readonly<Record<string, unknown>>;
}

/** Refuses an engine on which the adapter might draw a wrong picture. */
export function requireEngine({ adapter, needs, found, isServed, internals = {} }: EngineRequirement): void {
  const missing = Object.keys(internals).filter((name) => internals[name] === undefined);
  if (isServed && missing.length === 0) return;
  const cause = isServed ? `, which lacks ${missing.join(' and ')}` : '';
  throw new Error(`${adapter} needs ${needs}, but this is version ${found}${cause}`);
}

/** Whether a version such as `'8.14.1'` is `major.minor` or later. */
export function isAtLeast(version: string, major: number, minor = 0): boolean {
  const [foundMajor, foundMinor = 0] = version.split('.').map((part) => parseInt(part));
  return foundMajor > major || (foundMajor === major && foundMinor >= minor);
}
