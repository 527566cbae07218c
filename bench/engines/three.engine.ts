import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { finishDrawing } from '../support/interleave.js';
import { FullFrame } from '../three/full-frame.js';
import { buildScene } from '../three/scene.js';
import { type Engine, height, stepSeconds, width } from './engine.js';
import { describe, meshCounts, movePlayers, options } from './solid-world.js';

export default {
  title: 'three.js',
  describe,
  dimensions: 3,
  start(size, playerCount) {
    const { scene, players } = buildScene(meshCounts[size], playerCount);
    const renderer = new THREE.WebGLRenderer();
    renderer.setSize(width, height);
    renderer.shadowMap.enabled = true;
    const split = new ThreeSplitScreen<THREE.Object3D>(renderer, scene, { players, ...options });
    const fullFrame = new FullFrame(renderer, width, height);
    const draw = (camera: THREE.Camera): void => renderer.render(scene, camera);
    return {
      split,
      move: (turns, together) => movePlayers(players, turns, together),
      cases: {
        couchcam: () => split.render(stepSeconds),
        fullFrame: () => fullFrame.draw(split, split.update(stepSeconds), draw),
        oneCamera: () => draw(split.cameraFor(split.update(stepSeconds).views[0])),
      },
      finish: () => finishDrawing(renderer.getContext()),
      dispose() {
        split.dispose();
        renderer.dispose();
        renderer.forceContextLoss();
      },
    };
  },
} satisfies Engine;
