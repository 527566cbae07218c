import { useFrame, useThree } from '@react-three/fiber';
import {
  createElement,
  forwardRef,
  type ReactElement,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import type { Object3D } from 'three';
import { ofType, Overrides, shape } from '../../adapter/index.js';
import type { ThreeSplitScreen } from '../three/index.js';
import { SessionContext } from './hooks.js';
import type { SplitScreenProps } from './props.js';
import { Session } from './session.js';

/** After every ordinary `useFrame`, which has 0, and before HUDs and effects, which start at 1. */
const priority = 0.5;

const checkListeners = shape({ onMerge: ofType('function'), onSplit: ofType('function') });

function SplitCanvas<Player extends object>(
  props: Omit<SplitScreenProps<Player>, 'ref'>,
  ref: Ref<ThreeSplitScreen<Player>>,
): ReactElement {
  const { children, onMerge, onSplit, ...options } = props;
  checkListeners({ onMerge, onSplit }, 'options');
  const [failure, setFailure] = useState<[error: unknown]>();
  if (failure) throw failure[0];
  const getState = useThree((state) => state.get);
  // It touches nothing until an effect connects it, so a render that React throws away leaves no trace.
  const session = useMemo(() => new Session<Player>(getState), [getState]);
  const { split } = session;

  useImperativeHandle(ref, () => split, [split]);
  useLayoutEffect(() => session.setProps(options));
  useLayoutEffect(() => onMerge && split.on('merge', onMerge), [split, onMerge]);
  useLayoutEffect(() => onSplit && split.on('split', onSplit), [split, onSplit]);
  useLayoutEffect(() => {
    const overrides = new Overrides();
    session.defaultCamera.connect(overrides);
    return () => {
      overrides.restore();
      session.split.dispose();
      getState().invalidate();
    };
  }, [session, getState]);

  useFrame(({ gl, scene, camera, internal }, deltaSeconds) => {
    try {
      session.apply();
    } catch (error) {
      // A ref may fill at any time, and no error boundary hears of what is thrown in the frame loop.
      return setFailure([error]);
    }
    session.update(deltaSeconds);
    // A priority stops Fiber's own render. If anything else has one too, the render is that one's job, as ever.
    if (internal.priority === 1) gl.render(scene, camera);
  }, priority);

  return createElement(SessionContext.Provider, { value: session }, children);
}

// React 18 hands a ref only to a component that forwards it.
/** Splits the `<Canvas>` that it is in, while it is mounted. */
export const SplitScreen = /* @__PURE__ */ forwardRef(SplitCanvas) as <Player extends object = Object3D>(
  props: SplitScreenProps<Player>,
) => ReactElement;
