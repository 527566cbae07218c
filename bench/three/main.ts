// Words choose the tables: `shadows`, `plain` and `effects`; and numbers the players. With none, it runs them all.
import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { finishDrawing, interleave } from '../support/interleave.js';
import { FullFrame } from './full-frame.js';
import { buildScene, movePlayers } from './scene.js';

const [width, height] = [960, 540];
const rig = { distance: 10, height: 6 };
const floors: Record<number, number> = { 2: 1.5, 4: 2.6, 8: 5 };
const targetCost = 1.15;

const renderer = new THREE.WebGLRenderer();
renderer.setSize(width, height);
renderer.info.autoReset = false;
renderer.shadowMap.enabled = true;
const { scene, sun, players: everyone } = buildScene();
const fullFrame = new FullFrame(renderer, width, height);
const renderPass = new RenderPass(scene, new THREE.Camera());
const composer = new EffectComposer(renderer);
composer.addPass(renderPass);
composer.addPass(new OutputPass());

type Draw = (split: ThreeSplitScreen, frame: ThreeSplitScreen['frame'], frameNumber: number) => void;
type Method = { draw: Draw; options?: object };

const drawScene = (camera: THREE.Camera) => renderer.render(scene, camera);
const drawEffects = (camera: THREE.Camera) => {
  renderPass.camera = camera;
  composer.render();
};
/** Each view's camera in turn, so that it sees what the views see on average. */
const oneCamera = (draw: typeof drawScene): Method => ({
  draw: (split, { views }, frameNumber) => draw(split.cameraFor(views[frameNumber % views.length])),
});
const couchcam = (options = {}): Method => ({ draw: (split, frame) => split.draw(frame), options });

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
    title: 'one shadow map and an EffectComposer',
    methods: {
      // It leaves out the masks, which flatters it a little.
      'full-frame': {
        draw: (split, { views }) => views.forEach((view) => drawEffects(split.cameraFor(view))),
      },
      'one camera': oneCamera(drawEffects),
      'each view': couchcam({ composerOf: () => composer }),
      'each view, effectReach 16': couchcam({ composerOf: () => composer, effectReach: 16 }),
    },
  },
};

async function measure(methods: Record<string, Method>, count: number, rounds: number) {
  const players = everyone.slice(0, count);
  const drawCalls: Record<string, number[]> = {};
  const splits: ThreeSplitScreen[] = [];
  const cases = Object.entries(methods).map(([name, { draw, options }]) => {
    const split = new ThreeSplitScreen<THREE.Object3D>(renderer, scene, {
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
      renderer.info.reset();
      draw(split, split.update(1), frameNumber);
      drawCalls[name].push(renderer.info.render.calls);
    };
    return [name, run];
  });
  const finish = () => finishDrawing(renderer.getContext());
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
  const chosenCounts = words.map(Number).filter((count) => count in floors || count === 1);
  const results = [];
  for (const key of chosenTables.length > 0 ? chosenTables : Object.keys(tables)) {
    const isMain = key === 'shadows';
    sun.castShadow = key !== 'plain';
    const speedUps = [];
    const costs = [];
    for (const count of chosenCounts.length > 0 ? chosenCounts : isMain ? [1, 2, 4, 8] : [4]) {
      const { direct, 'one camera': alone } = plainMethods;
      const methods = count === 1 ? { direct, 'one camera': alone } : tables[key].methods;
      const times = await measure(methods, count, isMain ? 9 : 5);
      if (isMain) {
        const target = count === 1 ? 1.02 : targetCost;
        costs.push({
          name: 'direct',
          players: count,
          value: times.ratio('direct', 'one camera'),
          target,
          ceiling: count === 1 ? 1.15 : Infinity,
        });
      }
      for (const name of count === 1 ? [] : Object.keys(methods)) {
        speedUps.push({
          name,
          players: count,
          value: times.ratio('full-frame', name),
          floor: isMain && name === 'direct' ? floors[count] : undefined,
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
