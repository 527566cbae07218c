import type { RootState } from '@react-three/fiber';
import { version } from 'react';
import { isAtLeast, requireEngine } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import { ThreeSplitScreen } from '../three/index.js';
import { DefaultCamera } from './default-camera.js';
import { changesBetween, type MaybeRef, resolve, type SplitScreenOptionProps, unwrap } from './props.js';
import { IdleDetector } from './idle-detector.js';

export type FrameListener<Player> = (frame: Frame3D<Player>, deltaSeconds: number) => void;

export interface Member<Player> {
  readonly player: MaybeRef<Player>;
  readonly weight?: number;
}

/** Fiber states no version of its own, but each of its versions goes with one of React. */
function requireFiber(state: RootState): void {
  requireEngine({
    adapter: 'couchcam/react-three',
    needs: 'React Three Fiber 8 with React 18, or 9 with React 19',
    found: `${version} of React`,
    isServed: isAtLeast(version, 18),
    internals: { state: [state, 'pointer', 'internal.priority', 'internal.lastEvent'] },
  });
}

/** A split screen that keeps up with props and refs from inside the frame loop, with no React render. */
export class Session<Player extends object> {
  readonly split: ThreeSplitScreen<Player>;
  /** Those who joined by a hook, in the order in which they mounted. */
  readonly members = new Set<{ current: Member<Player> }>();
  readonly listeners = new Set<{ current: FrameListener<Player> }>();
  readonly defaultCamera: DefaultCamera<Player>;
  readonly #getState: () => RootState;
  readonly #idle = new IdleDetector();
  readonly #weighted = new WeakSet<Player>();
  #props: SplitScreenOptionProps<Player> = {};
  #applied: Record<string, unknown> = {};

  constructor(getState: () => RootState) {
    requireFiber(getState());
    const { gl, scene } = getState();
    this.#getState = getState;
    this.split = new ThreeSplitScreen(gl, scene);
    this.defaultCamera = new DefaultCamera(this.split, getState);
  }

  /** It applies them at once, so that a mistake reaches an error boundary. */
  setProps(props: SplitScreenOptionProps<Player>): void {
    this.apply(props);
    this.#props = props;
    this.#getState().invalidate();
  }

  update(deltaSeconds: number): void {
    const { split } = this;
    const { scene, camera, frameloop, invalidate } = this.#getState();
    this.defaultCamera.releaseGameCameras(this.#props.cameraOf);
    split.scene = scene;
    split.layers.mask = camera.layers.mask;
    const seconds = this.#idle.step(deltaSeconds, frameloop);
    const frame = split.update(seconds);
    this.defaultCamera.follow();
    if (frameloop === 'demand' && this.#idle.isMoving(frame, seconds)) invalidate();
    for (const listener of this.listeners) listener.current(frame, seconds);
  }

  /** Brings the split screen's options up to date with what refs hold now. */
  apply(props = this.#props): void {
    const { split } = this;
    const members = [...this.members]
      .map(({ current }) => ({ player: unwrap(current.player)!, weight: current.weight }))
      .filter(({ player }) => player);
    const next = resolve(
      props,
      members.map(({ player }) => player),
    );
    const changes = changesBetween(this.#applied, next);
    if (changes) split.configure(changes);
    this.#applied = next;
    for (const { player, weight } of members) {
      // With no weight from the hook, one from `setWeight` stands.
      if (weight !== undefined) this.#weighted.add(player);
      else if (!this.#weighted.delete(player)) continue;
      split.setWeight(player, weight ?? 1);
    }
  }
}
