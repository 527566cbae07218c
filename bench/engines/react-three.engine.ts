import { createRoot, useFrame } from '@react-three/fiber';
import { SplitScreen } from 'couchcam/react-three';
import type { ThreeSplitScreen } from 'couchcam/three';
import { createElement } from 'react';
import { type Engine, height, stepSeconds, width } from './engine.js';
import { meshCounts, movePlayers, options, describe } from './solid-world.js';
import { featuresOf } from './three-features.js';
import { FullFrame } from './three-full-frame.js';
import { scissorLoops } from './three-rivals.js';
import { buildScene } from './three-scene.js';

export default {
  title: 'React Three Fiber',
  describe,
  dimensions: 3,
  async start(size, playerCount, antialias) {
    const world = buildScene(meshCounts[size], playerCount);
    const { scene, players } = world;
    const root = createRoot(document.createElement('canvas'));
    await root.configure({
      scene,
      size: { width, height, top: 0, left: 0 },
      dpr: 1,
      gl: { antialias },
      shadows: 'percentage',
      frameloop: 'never',
    });
    // Every case is one tick of Fiber's loop, in which this draws.
    let draw: () => void;
    const Drawer = () => useFrame(() => draw(), 1);
    const { promise, resolve } = Promise.withResolvers<ThreeSplitScreen>();
    const ref = (split: ThreeSplitScreen) => void resolve(split);
    const store = root.render([
      createElement(SplitScreen, { key: 'split', ref, players, ...options }),
      createElement(Drawer, { key: 'drawer' }),
    ]);
    const split = await promise;
    const { gl, camera, clock, advance } = store.getState();
    const fullFrame = new FullFrame(gl, antialias);
    const { plainLoop, tunedLoop } = scissorLoops(gl, world, (each) => gl.render(scene, each));
    const tick = (next: () => void) => () => {
      draw = next;
      advance(clock.elapsedTime + stepSeconds);
    };
    return {
      split,
      features: featuresOf(split, world),
      move: (turns, together) => movePlayers(players, turns, together),
      cases: {
        couchcam: tick(() => gl.render(scene, camera)),
        plainLoop: tick(plainLoop),
        tunedLoop: tick(tunedLoop),
        fullFrame: tick(() => fullFrame.draw(split, split.frame, (each) => gl.render(scene, each))),
        oneCamera: tick(() => gl.render(scene, split.cameraFor(split.frame.views[0]))),
      },
      context: gl.getContext(),
      dispose: () => root.unmount(),
    };
  },
} satisfies Engine;
