import { context, type RootState, useStore } from '@react-three/fiber';
import { createElement, type ReactElement, type ReactNode, useMemo } from 'react';
import { Camera, PerspectiveCamera } from 'three';
import { Overrides } from '../../../adapter/index.js';
import type { ViewCamera } from '../../three/index.js';
import { useSplitFrame } from '../index.js';
import { useViewFrame } from './hooks.js';

type Store = ReturnType<typeof useStore>;
type Subscribe = RootState['internal']['subscribe'];

/** A `useFrame` of one of the children. */
interface Subscriber {
  readonly callback: Parameters<Subscribe>[0];
  readonly store: Store;
  isMirror?: boolean;
}

/** Fiber's store, but with a camera of its own, and with its own list of frame callbacks. */
class ViewStore {
  readonly store: Store;
  /** The time step that the children have not yet been given. */
  seconds = 0;
  readonly #camera = new PerspectiveCamera();
  readonly #subscribers = new Set<Subscriber>();
  readonly #overrides = new Overrides();

  constructor(parent: Store) {
    const subscribe: Subscribe = (callback, priority, store) => {
      // One with a priority draws the whole frame, as a HUD does.
      if (priority > 0) return parent.getState().internal.subscribe(callback, priority, parent);
      const subscriber = { callback, store };
      this.#subscribers.add(subscriber);
      return () => void this.#subscribers.delete(subscriber);
    };
    // React needs the same state to give the same result.
    const derived = new WeakMap<RootState, RootState>();
    const derive = (state: RootState): RootState => {
      if (!derived.has(state)) {
        const internal = Object.assign(Object.create(state.internal) as RootState['internal'], { subscribe });
        derived.set(state, { ...state, camera: this.#camera, internal, get: getState });
      }
      return derived.get(state)!;
    };
    const getState = (): RootState => derive(parent.getState());
    const select = (selector: (state: RootState) => unknown, isEqual: never): unknown =>
      parent((state) => selector(derive(state)), isEqual);
    this.store = Object.assign(select, parent, { getState });
  }

  /** Runs the children's frame callbacks for one view. */
  run(viewCamera: ViewCamera): void {
    const { near, far, fov = 50, aspect = 1 } = viewCamera as Partial<PerspectiveCamera>;
    // The base class's `copy`, since the view's camera may be orthographic.
    Camera.prototype.copy.call(Object.assign(this.#camera, { near, far, fov, aspect }), viewCamera, false);
    for (const subscriber of this.#subscribers) {
      const wasMirror = subscriber.isMirror;
      this.#call(subscriber, viewCamera, this.seconds);
      if (subscriber.isMirror !== wasMirror) this.#call(subscriber, viewCamera, 0);
    }
    this.seconds = 0;
  }

  /**
   * A mirror draws through a copy of the lens with a slanted near plane, and is known by that. It sees the world from
   * the other side, but does not reverse the lens's shift, so it is handed a lens that is already reversed.
   */
  #call(subscriber: Subscriber, { projectionMatrix }: Camera, seconds: number): void {
    const overrides = this.#overrides;
    const state = subscriber.store.getState();
    const { elements: lens } = this.#camera.projectionMatrix.copy(projectionMatrix);
    if (subscriber.isMirror) lens[8] *= -1;
    overrides.during(() => {
      overrides.wrap(state.gl, 'render', (render, scene, camera) => {
        const { elements } = camera.projectionMatrix;
        if (elements[0] === lens[0] && elements[10] !== lens[10]) subscriber.isMirror = true;
        render(scene, camera);
      });
      subscriber.callback.current(state, seconds);
    });
  }
}

/**
 * Runs the `useFrame` callbacks of its children before each view is drawn, and not once a frame. To them, the camera
 * is that view's. It suits whatever works only from the camera, as drei's `Billboard`, `Grid` and
 * `MeshReflectorMaterial` do.
 */
export function PerView({ children }: { children?: ReactNode }): ReactElement {
  const parent = useStore();
  const views = useMemo(() => new ViewStore(parent), [parent]);
  useSplitFrame((_frame, seconds) => (views.seconds = seconds));
  useViewFrame((_view, camera) => views.run(camera));
  return createElement(context.Provider, { value: views.store }, children);
}
