import type { ReactNode, Ref, RefObject } from 'react';
import type { Object3D } from 'three';
import { isObject } from '../../adapter/index.js';
import type { Inset3D, SplitScreenEvent } from '../../index.js';
import type { ThreeSplitScreen, ThreeSplitScreenOptions } from '../three/index.js';

/** A thing, or a ref to it. While a ref is empty, the thing is left out. */
export type MaybeRef<Thing> = Thing | RefObject<Thing | null | undefined> | null | undefined;

/** The options of the three.js adapter, with refs wherever it takes an object to follow. */
export interface SplitScreenOptionProps<Player> extends Omit<
  ThreeSplitScreenOptions<Player>,
  'players' | 'main' | 'spotlight' | 'insets' | 'keepInFrame'
> {
  /**
   * They come before those who join by `usePlayer`.
   * @default []
   */
  players?: readonly MaybeRef<Player>[];
  /** @default the first player */
  main?: MaybeRef<Player>;
  spotlight?: MaybeRef<Player>;
  keepInFrame?: readonly MaybeRef<object>[];
  insets?: readonly (Omit<Inset3D, 'follow'> & { follow: MaybeRef<object> })[];
}

export interface SplitScreenProps<Player extends object = Object3D> extends SplitScreenOptionProps<Player> {
  ref?: Ref<ThreeSplitScreen<Player>>;
  /** Only those that use its hooks need be inside. It draws the whole scene either way. */
  children?: ReactNode;
  onMerge?: (event: SplitScreenEvent<Player>) => void;
  onSplit?: (event: SplitScreenEvent<Player>) => void;
}

type Options = Record<string, unknown>;

const gameObjects = /^(main|spotlight|players\.\d+|keepInFrame\.\d+|insets\.\d+\.follow)$/;

const isLiteral = (value: unknown): value is Options =>
  isObject(value) && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);

/** A ref has no other field, and a game's own object may have a `current` among others. */
export function unwrap<Thing>(thing: MaybeRef<Thing>): Thing | undefined {
  if (!isObject(thing) || !('current' in thing) || Object.keys(thing).length > 1)
    return (thing ?? undefined) as Thing | undefined;
  const { current } = thing;
  // A body moves in fixed steps, which would shake the camera, and its ref still holds it once it has been freed.
  if (isObject(current) && (current.setLinvel ?? current.currLinVel)) {
    throw new TypeError(
      'couchcam: a Rapier or ecctrl ref cannot be followed; put a <group ref> inside the body, and pass that ref',
    );
  }
  return (current ?? undefined) as Thing | undefined;
}

/** Maps a list and drops what comes out empty. What is no list is passed on, for the adapter to name. */
function filled(list: unknown, fill: (item: unknown) => unknown): unknown {
  return Array.isArray(list) ? list.map(fill).filter((item) => item !== undefined) : list;
}

function fillInset(inset: unknown): unknown {
  if (!isObject(inset) || !('follow' in inset)) return inset;
  const follow = unwrap(inset.follow);
  return follow && { ...inset, follow };
}

/** The adapter's options, from what refs hold now. */
export function resolve<Player>(props: SplitScreenOptionProps<Player>, joined: Player[]): Options {
  const named = filled(props.players ?? [], unwrap);
  if (!Array.isArray(named)) return { ...props };
  const players: unknown[] = [...named, ...new Set(joined.filter((player) => !named.includes(player)))];
  // A ref may be filled a moment before or after its player joins.
  const ifPlaying = (player: unknown): unknown =>
    unwrap(player) === player ? player : players.find((each) => each === unwrap(player));
  return {
    ...props,
    players,
    main: ifPlaying(props.main),
    spotlight: ifPlaying(props.spotlight),
    insets: filled(props.insets, fillInset),
    keepInFrame: filled(props.keepInFrame, unwrap),
  };
}

/** Options written inline count by what they hold; the game's objects, and instances of classes, by identity. */
function isSame(a: unknown, b: unknown, path: string): boolean {
  if (Object.is(a, b)) return true;
  if (!isLiteral(a) || !isLiteral(b) || gameObjects.test(path)) return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key], `${path}.${key}`));
}

/** What to pass to `configure` to get from one set of options to the next, if anything. */
export function changesBetween(old: Options, next: Options): Options | undefined {
  let changes: Options | undefined;
  for (const name of Object.keys({ ...old, ...next })) {
    const [was, wanted] = [old[name], next[name]];
    if (isSame(was, wanted, name)) continue;
    // `configure` keeps the fields of `rig` and the like that it is not given.
    const merges = isLiteral(was) && isLiteral(wanted) && !Array.isArray(wanted) && !gameObjects.test(name);
    (changes ??= {})[name] = merges
      ? { ...Object.fromEntries(Object.keys(was).map((key) => [key, undefined])), ...wanted }
      : wanted;
  }
  return changes;
}
