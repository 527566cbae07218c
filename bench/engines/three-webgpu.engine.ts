import { ThreeSplitScreen } from 'couchcam/three';
import { type Camera, type Object3D, WebGPURenderer } from 'three/webgpu';
import { type Engine, height, stepSeconds, width } from './engine.js';
import { describe, meshCounts, movePlayers, options } from './solid-world.js';
import { scissorLoops } from './three-rivals.js';
import { buildScene } from './three-scene.js';

export default {
  title: 'three.js with WebGPURenderer',
  describe,
  dimensions: 3,
  async start(size, playerCount, antialias) {
    const world = buildScene(meshCounts[size], playerCount);
    const { scene, players } = world;
    const renderer = await new WebGPURenderer({ antialias }).init();
    renderer.setSize(width, height);
    renderer.shadowMap.enabled = true;
    const split = new ThreeSplitScreen<Object3D>(renderer, scene, { players, ...options });
    const draw = (camera: Camera) => renderer.render(scene, camera);
    const cameras = () => split.update(stepSeconds).views.map((view) => split.cameraFor(view));
    return {
      split,
      context: renderer.backend.device ?? renderer.backend.gl,
      move(turns, together) {
        // The renderer draws shadows once in each of its frames, which only its own animation loop would advance.
        renderer._nodes.nodeFrame.update();
        movePlayers(players, turns, together);
      },
      cases: {
        couchcam: () => split.render(stepSeconds),
        ...scissorLoops(renderer, world, draw),
        // It leaves out the masks, which flatters it a little.
        fullFrame: () => cameras().forEach(draw),
        oneCamera: () => draw(cameras()[0]),
      },
      dispose() {
        split.dispose();
        renderer.dispose();
      },
    };
  },
} satisfies Engine;
