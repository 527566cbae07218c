import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { type Contest, type Engine, height, type SceneSize, stepSeconds, width } from './engine.js';
import { describe, meshCounts, movePlayers, options } from './solid-world.js';
import { featuresOf } from './three-features.js';
import { FullFrame } from './three-full-frame.js';
import { scissorLoops } from './three-rivals.js';
import { buildScene } from './three-scene.js';

export function setUp(size: SceneSize, playerCount: number, antialias: boolean) {
  const world = buildScene(meshCounts[size], playerCount);
  const { scene, players } = world;
  const renderer = new THREE.WebGLRenderer({ antialias });
  renderer.setSize(width, height);
  renderer.shadowMap.enabled = true;
  const split = new ThreeSplitScreen<THREE.Object3D>(renderer, scene, { players, ...options });
  const fullFrame = new FullFrame(renderer, antialias);
  const draw = (camera: THREE.Camera): void => renderer.render(scene, camera);
  const contest: Contest = {
    split,
    context: renderer.getContext(),
    features: featuresOf(split, world),
    move: (turns, together) => movePlayers(players, turns, together),
    cases: {
      couchcam: () => split.render(stepSeconds),
      ...scissorLoops(renderer, world, draw),
      fullFrame: () => fullFrame.draw(split, split.update(stepSeconds), draw),
      oneCamera: () => draw(split.cameraFor(split.update(stepSeconds).views[0])),
    },
    dispose() {
      split.dispose();
      renderer.dispose();
      renderer.forceContextLoss();
    },
  };
  return { contest, renderer, split, world };
}

export default {
  title: 'three.js',
  describe,
  dimensions: 3,
  start: (...setup) => setUp(...setup).contest,
} satisfies Engine;
