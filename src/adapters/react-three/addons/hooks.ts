import { useLayoutEffect, useRef, useState } from 'react';
import type { Object3D } from 'three';
import { ofType } from '../../../adapter/index.js';
import type { ThreeSplitScreen, ViewListener } from '../../three/index.js';
import { useSplitScreen } from '../index.js';

/** Calls back just before each view is drawn, with the camera that will draw it. */
export function useViewFrame<Player extends object = Object3D>(callback: ViewListener<Player>): void {
  ofType('function')(callback, "useViewFrame's callback");
  const split = useSplitScreen<Player>();
  const latest = useRef(callback);
  useLayoutEffect(() => {
    latest.current = callback;
  });
  useLayoutEffect(() => split.onView((view, camera) => latest.current(view, camera)), [split]);
}

/**
 * Makes a ref that applies an add-on, such as `fitShadow`, to whatever it is given, for as long as that is mounted.
 * The add-on is read only when the ref fills.
 */
export function useAddon<Thing, Player extends object = Object3D>(
  addon: (split: ThreeSplitScreen<Player>, thing: Thing) => () => void,
): (thing: Thing | null) => void {
  ofType('function')(addon, "useAddon's argument");
  const split = useSplitScreen<Player>();
  const [thing, setThing] = useState<Thing | null>(null);
  useLayoutEffect(() => (thing ? addon(split, thing) : undefined), [split, thing]);
  return setThing;
}
