// Words choose the tables: `shadows`, `plain`, `effects`, `bloom` and `webgpu`; and numbers the players.
// With none, it runs them all.
import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { FXAAPass } from 'three/addons/postprocessing/FXAAPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import type { Pass } from 'three/addons/postprocessing/Pass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { WebGPURenderer } from 'three/webgpu';
import { finishDrawing, interleave } from '../support/interleave.js';
import { FullFrame } from './full-frame.js';
import { buildScene, movePlayers } from './scene.js';

const [width, height] = [960, 540];
const rig = { distance: 10, height: 6 };
const floors: Record<number, number> = { 2: 1.5, 4: 2.6, 8: 5 };
const targetCost = 1.1;

const renderer = new THREE.WebGLRenderer();
renderer.setSize(width, height);
renderer.shadowMap.enabled = true;
const { scene, sun, players: everyone } = buildScene();
const fullFrame = new FullFrame(renderer, width, height);
const webGPURenderer = new WebGPURenderer();
webGPURenderer.setSize(width, height);
webGPURenderer.shadowMap.enabled = true;

type Draw = (split: ThreeSplitScreen, frame: ThreeSplitScreen['frame'], frameNumber: number) => void;
type Method = { draw: Draw; options?: object };

const drawScene = (camera: THREE.Camera) => renderer.render(scene, camera);
/** Each view's camera in turn, so that it sees what the views see on average. */
const oneCamera = (draw: typeof drawScene): Method => ({
  draw: (split, { views }, frameNumber) => draw(split.cameraFor(views[frameNumber % views.length])),
});
const couchcam = (options = {}): Method => ({ draw: (split, frame) => split.draw(frame), options });

/** It leaves out the masks, which flatters it a little. */
const unmasked = (draw: typeof drawScene): Method => ({
  draw: (split, { views }) => views.forEach((view) => draw(split.cameraFor(view))),
});

function effectMethods(...effects: Pass[]) {
  const renderPass = new RenderPass(scene, new THREE.Camera());
  const composer = new EffectComposer(renderer);
  for (const pass of [renderPass, ...effects]) composer.addPass(pass);
  const draw = (camera: THREE.Camera) => {
    renderPass.camera = camera;
    composer.render();
  };
  return {
    'full-frame': unmasked(draw),
    'one camera': oneCamera(draw),
    'each view': couchcam({ composerOf: () => composer }),
  };
}
const bloomMethods = effectMethods(
  new UnrealBloomPass(new THREE.Vector2(width, height), 0.5, 0.4, 0.8),
  new OutputPass(),
);
const drawWithWebGPU = (camera: THREE.Camera) => webGPURenderer.render(scene, camera);

const plainMethods = {
  'full-frame': { draw: (split, frame) => fullFrame.draw(split, frame, drawScene) } as Method,
  'one camera': oneCamera(drawScene),
  direct: couchcam(),
};
const tables: Record<string, { title: string; methods: Record<string, Method> }> = {
  shadows: {
    title: 'one shadow map',
    methods: {
      ...plainMethods,
      'full-frame, shadows once': {
        draw(split, frame) {
          fullFrame.draw(split, frame, (camera, index) => {
            sun.shadow.autoUpdate = index === 0;
            drawScene(camera);
          });
          sun.shadow.autoUpdate = true;
        },
      },
      composite: couchcam({ composite: true }),
      'direct, grid': couchcam({ layout: 'grid' }),
    },
  },
  plain: { title: 'shadows off', methods: plainMethods },
  effects: {
    title: 'one shadow map and an EffectComposer with FXAA',
    methods: effectMethods(new OutputPass(), new FXAAPass()),
  },
  bloom: {
    title: 'one shadow map and an EffectComposer with bloom, which reads the whole screen',
    methods: {
      ...bloomMethods,
      'each view, effectReach 16': couchcam({ ...bloomMethods['each view'].options, effectReach: 16 }),
    },
  },
  webgpu: {
    title: 'one shadow map, with WebGPURenderer',
    methods: {
      'full-frame': unmasked(drawWithWebGPU),
      'one camera': oneCamera(drawWithWebGPU),
      composite: couchcam(),
      'composite, grid': couchcam({ layout: 'grid' }),
    },
  },
};

/** WebGPURenderer draws shadows once in each of its frames, which only its own animation loop would advance. */
function finishWebGPU(): Promise<void> {
  webGPURenderer._nodes.nodeFrame.update();
  return webGPURenderer.backend.device.queue.onSubmittedWorkDone();
}

async function measure(methods: Record<string, Method>, count: number, rounds: number, isWebGPU: boolean) {
  const used = isWebGPU ? await webGPURenderer.init() : renderer;
  used.info.autoReset = false;
  const players = everyone.slice(0, count);
  const drawCalls: Record<string, number[]> = {};
  const splits: ThreeSplitScreen[] = [];
  const cases = Object.entries(methods).map(([name, { draw, options }]) => {
    const split = new ThreeSplitScreen<THREE.Object3D>(used, scene, {
      players,
      rig,
      merge: false,
      transition: 0,
      maxTurnRate: Infinity,
      teleportScreens: Infinity,
      ...options,
    });
    splits.push(split);
    drawCalls[name] = [];
    const run = (frameNumber: number) => {
      movePlayers(players, frameNumber);
      used.info.reset();
      draw(split, split.update(1), frameNumber);
      drawCalls[name].push(isWebGPU ? webGPURenderer.info.render.drawCalls : renderer.info.render.calls);
    };
    return [name, run];
  });
  const finish = isWebGPU ? finishWebGPU : () => finishDrawing(renderer.getContext());
  const times = await interleave(Object.fromEntries(cases), {
    rounds,
    framesPerRound: count === 2 ? 2 : 1,
    finish,
  });
  for (const split of splits) split.dispose();
  const calls = (name: string) =>
    String(Math.round(drawCalls[name].reduce((sum, each) => sum + each) / drawCalls[name].length));
  return { ...times, calls };
}

export default async function run(words: string[]) {
  const chosenTables = words.filter((word) => word in tables);
  const chosenCounts = words.map(Number).filter((count) => count in floors);
  const results = [];
  for (const key of chosenTables.length > 0 ? chosenTables : Object.keys(tables)) {
    const isMain = key === 'shadows';
    sun.castShadow = key !== 'plain';
    const speedUps = [];
    const costs = [];
    for (const count of chosenCounts.length > 0 ? chosenCounts : isMain ? [2, 4, 8] : [4]) {
      const { methods } = tables[key];
      const times = await measure(methods, count, isMain ? 9 : 5, key === 'webgpu');
      if (isMain) {
        const value = times.ratio('direct', 'one camera');
        costs.push({ name: 'direct', players: count, value, target: targetCost, ceiling: 1.4 });
      }
      for (const name of Object.keys(methods)) {
        speedUps.push({
          name,
          players: count,
          value: times.ratio('full-frame', name),
          floor: isMain && name === 'direct' ? floors[count] : undefined,
          ...(key === 'effects' && name === 'each view' && count === 4 && { target: 2, floor: 2 }),
          'cost in cameras': times.ratio(name, 'one camera'),
          ms: times.milliseconds(name),
          'draw calls': times.calls(name),
        });
      }
    }
    const title = `2,000 meshes at ${width}x${height}, ${tables[key].title}`;
    if (speedUps.length > 0) results.push({ title: `${title}: speed over full-frame`, rows: speedUps });
    if (costs.length > 0) results.push({ title: `${title}: cost over one camera`, rows: costs });
  }
  return results;
}
