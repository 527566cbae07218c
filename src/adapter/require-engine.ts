/** What an adapter needs of its engine. */
export interface EngineRequirement {
  /** The adapter's name, such as `couchcam/pixi`. */
  readonly adapter: string;
  /** The engine and its versions, as they read in a sentence: "PixiJS 8.6 or a later 8.x". */
  readonly needs: string;
  /** The engine's own version string. */
  readonly found: string;
  /** Whether that version is one of those needed. */
  readonly isServed: boolean;
  /**
   * The internals that the adapter relies on. Under the name of each owner is that object, and then the paths that
   * must lead to something in it: `{ renderer: [renderer, 'state.bindFramebuffer'] }`.
   */
  readonly internals?: Readonly<Record<string, readonly [owner: unknown, ...paths: string[]]>>;
}

const fieldOf = (owner: unknown, key: string): unknown =>
  (owner as Record<string, unknown> | undefined)?.[key];

/** Refuses an engine on which the adapter might draw a wrong picture, with an error that says what is needed. */
export function requireEngine({ adapter, needs, found, isServed, internals = {} }: EngineRequirement): void {
  const missing = Object.entries(internals).flatMap(([name, [owner, ...paths]]) =>
    paths
      .filter((path) => path.split('.').reduce(fieldOf, owner) === undefined)
      .map((path) => `${name}.${path}`),
  );
  if (isServed && missing.length === 0) return;
  const cause = isServed ? `, which lacks ${missing.join(' and ')}` : '';
  throw new Error(`${adapter} needs ${needs}, but this is version ${found}${cause}`);
}

/** Whether a version such as `'8.14.1'` is `major.minor` or later. */
export function isAtLeast(version: string, major: number, minor = 0): boolean {
  const [foundMajor, foundMinor = 0] = version.split('.').map((part) => parseInt(part));
  return foundMajor > major || (foundMajor === major && foundMinor >= minor);
}
