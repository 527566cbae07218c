import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import '@babylonjs/core/Culling/ray.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { Panel } from '../shared/panel.js';
import { Party } from '../shared/party.js';
import { commonOptions, commonSettings } from '../shared/settings-3d.js';
import { buildGarden, radius, type Walker } from './garden.js';

const engine = new Engine(document.querySelector('canvas')!, true, {}, true);
new ResizeObserver(() => engine.resize()).observe(engine.getRenderingCanvas()!);
const scene = new Scene(engine);
const camera = Object.assign(new TargetCamera('camera', Vector3.Zero(), scene), { maxZ: 200 });
const effects = new DefaultRenderingPipeline('effects', false, scene, [camera]);
Object.assign(effects, { bloomThreshold: 0.45, bloomWeight: 0.7, bloomKernel: 32, samples: 4 });

const { lanterns, addWalker } = buildGarden(scene);
const party = new Party({ worldRadius: radius, speed: 6 });
party.resize(8);
const walkers = party.members.map(addWalker);

const split = new BabylonSplitScreen<Walker>(scene, {
  rig: { distance: 11, height: 13, fov: 50 },
  divider: { width: 4, color: '#fff3d8' },
  inset: { cornerRadius: 12, corner: 'bottom-right' },
});

scene.onBeforeRenderObservable.add(() => {
  party.step(Math.min(engine.getDeltaTime() / 1000, 0.1));
  for (const { member, position, light } of split.players) {
    // Down on the controls is toward the camera, which in a left-handed scene is -z.
    position.set(member.x, position.y, -member.y);
    for (const lantern of lanterns)
      if (Vector3.Distance(lantern.position, position) < 2) lantern.material = light;
  }
});

scene.onPointerObservable.add(({ pickInfo }) => {
  const lantern = lanterns.find((each) => each === pickInfo?.pickedMesh);
  const walker = split.frame.viewAt({ x: scene.pointerX, y: scene.pointerY })?.players[0];
  if (lantern && walker) lantern.material = walker.light;
}, PointerEventTypes.POINTERDOWN);

const options = commonSettings(3);
const panel = new Panel('Settings', { ...options, bloom: { initial: true }, shadows: { initial: true } });
panel.add(panel.gui, ...Object.keys(options));
panel.add(panel.gui.addFolder('This page').open(), 'bloom', 'shadows');
panel.watch((values) => {
  const players = walkers.slice(0, Number(values.players));
  party.members.splice(0, Infinity, ...players.map(({ member }) => member));
  for (const walker of walkers) walker.setEnabled(players.includes(walker));
  split.configure({ ...commonOptions(values), players });
  effects.bloomEnabled = Boolean(values.bloom);
  scene.shadowsEnabled = Boolean(values.shadows);
});

engine.runRenderLoop(() => scene.render());

// To try things in the console.
Object.assign(window, { split, lanterns, party });
