import { createRoot, events, extend } from '@react-three/fiber';
import { act, Component, createElement, StrictMode } from 'react';
import * as THREE from 'three';

extend(THREE);
globalThis.IS_REACT_ACT_ENVIRONMENT = true;
// Fiber makes a `Clock`, which three.js warns of.
THREE.setConsoleFunction?.((level, message, ...rest) => {
  if (!message.includes('Clock')) console[level](message, ...rest);
});

// Fiber also reports errors that a boundary has caught. `show` throws those instead.
globalThis.reportError = () => {};

/** A Fiber root under StrictMode, which draws only when told to. */
export async function createApp({ width, height, ...settings }) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const root = createRoot(canvas);
  const size = { width, height, top: 0, left: 0 };
  await root.configure({ events, size, dpr: 1, frameloop: 'never', gl: { antialias: false }, ...settings });
  let store;
  /** What has reached an error boundary round any of the children. `show` throws what comes while it runs. */
  const errors = [];
  const show = async (...children) => {
    errors.length = 0;
    const guarded = children.map((child) => child && createElement(Boundary, { errors }, child));
    await act(async () => void (store = root.render(createElement(StrictMode, null, ...guarded))));
    if (errors.length === 0) return;
    const [error] = errors;
    await show(children[0]);
    throw error;
  };
  await show();
  return {
    canvas,
    show,
    errors,
    state: () => store.getState(),
    step: (seconds = 0) => store.getState().advance(store.getState().clock.elapsedTime + seconds),
    async destroy() {
      await act(async () => root.unmount());
      canvas.remove();
    },
  };
}

/** Tells of an error in its children, and shows nothing in their place. */
class Boundary extends Component {
  state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });
  componentDidCatch(error) {
    this.props.errors.push(error);
  }
  render() {
    return this.state.hasFailed ? null : this.props.children;
  }
}
