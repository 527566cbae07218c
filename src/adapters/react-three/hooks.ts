import { useThree } from '@react-three/fiber';
import { createContext, useContext, useLayoutEffect, useRef } from 'react';
import type { Object3D } from 'three';
import { notNegative, ofType, shape } from '../../adapter/index.js';
import type { ThreeSplitScreen } from '../three/index.js';
import type { MaybeRef } from './props.js';
import type { FrameListener, Session } from './session.js';

export const SessionContext = createContext<unknown>(undefined);

const checkPlayerOptions = shape({ weight: notNegative });

function useSession<Player extends object>(hook: string): Session<Player> {
  const session = useContext(SessionContext);
  if (!session) throw new Error(`couchcam: ${hook} must be used inside <SplitScreen>`);
  return session as Session<Player>;
}

/** Keeps the latest value in a set while the component is mounted, in the place that it had at first. */
function useEntry<Value>(entries: Set<{ current: Value }>, value: Value): void {
  const entry = useRef(value);
  useLayoutEffect(() => {
    entry.current = value;
  });
  useLayoutEffect(() => {
    entries.add(entry);
    return () => void entries.delete(entry);
  }, [entries]);
}

/** The split screen of the nearest `<SplitScreen>`. It stays the same, and never causes a render. */
export function useSplitScreen<Player extends object = Object3D>(): ThreeSplitScreen<Player> {
  return useSession<Player>('useSplitScreen').split;
}

/** Makes an object a player while the component is mounted. `weight` is their share of the screen, 1 as usual. */
export function usePlayer<Player extends object = Object3D>(
  player: MaybeRef<Player>,
  options: { weight?: number } = {},
): void {
  checkPlayerOptions(options, 'options');
  const { weight } = options;
  useEntry(useSession<Player>('usePlayer').members, { player, weight });
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    invalidate();
    return () => invalidate();
  }, [invalidate, player, weight]);
}

/** Calls back with each frame, after every ordinary `useFrame` and before it is drawn: the time to place a HUD. */
export function useSplitFrame<Player extends object = Object3D>(callback: FrameListener<Player>): void {
  ofType('function')(callback, "useSplitFrame's callback");
  useEntry(useSession<Player>('useSplitFrame').listeners, callback);
}
