import { PlayCanvasSplitScreen } from 'couchcam/playcanvas';
import * as pc from 'playcanvas';
import { Panel } from '../shared/panel.js';
import { Party } from '../shared/party.js';
import { commonOptions, commonSettings } from '../shared/settings-3d.js';
import { buildCanyon, colorOf, radius } from './canyon.js';
import { Miner } from './miner.js';

const canvas = document.querySelector('canvas')!;
const app = new pc.Application(canvas);
app.graphicsDevice.maxPixelRatio = devicePixelRatio;
app.setCanvasResolution(pc.RESOLUTION_AUTO);

const camera = new pc.Entity('camera');
camera.addComponent('camera', {
  clearColor: colorOf('#f2c494'),
  farClip: 200,
  toneMapping: pc.TONEMAP_NEUTRAL,
});
const screen = new pc.Entity('screen');
screen.addComponent('screen', { screenSpace: true });
for (const entity of [camera, screen]) app.root.addChild(entity);

const { sun, crystals } = buildCanyon(app);
const party = new Party({ worldRadius: radius, speed: 6 });
party.resize(8);
const miners = party.members.map((member) => new Miner(app, screen, member));

const split = new PlayCanvasSplitScreen<Miner>(app, camera, {
  rig: { distance: 8, height: 9, fov: 45 },
  inset: { cornerRadius: 12, corner: 'bottom-right' },
  layersOf: (miner) => miner.layer.id,
});

function addBloom(viewCamera: pc.CameraComponent): pc.CameraFrame {
  const frame = new pc.CameraFrame(app, viewCamera);
  Object.assign(frame.rendering, { samples: 4, toneMapping: pc.TONEMAP_NEUTRAL });
  Object.assign(frame.bloom, { intensity: 0.05, blurLevel: 5 });
  frame.update();
  return frame;
}

app.on('update', (seconds: number) => {
  party.step(seconds);
  let claimed = 0;
  for (const miner of split.players) {
    miner.setPosition(miner.member.x, 0.9, miner.member.y);
    const distanceTo = (crystal: pc.Entity): number => crystal.getPosition().distance(miner.getPosition());
    const others = crystals.filter(({ render }) => render!.material !== miner.glow);
    const [nearest] = others.sort((a, b) => distanceTo(a) - distanceTo(b));
    miner.arrow.enabled = Boolean(nearest);
    if (nearest) miner.arrow.lookAt(nearest.getPosition());
    if (nearest && distanceTo(nearest) < 1.8) nearest.render!.material = miner.glow;
    miner.showScore(claimed, (claimed += 1 - others.length / crystals.length));
  }
});

canvas.addEventListener('pointerdown', ({ offsetX: x, offsetY: y }) => {
  // The game's own camera answers for whichever view is under the pointer.
  const [from, to] = [0, 1].map((distance) => camera.camera!.screenToWorld(x, y, distance));
  const ray = new pc.Ray(from, to.sub(from));
  const crystal = crystals.find(({ render }) => render!.meshInstances[0].aabb.intersectsRay(ray));
  const miner = split.frame.viewAt({ x, y })?.players[0];
  if (crystal && miner) crystal.render!.material = miner.glow;
});

const options = commonSettings(3);
const panel = new Panel('Settings', { ...options, bloom: { initial: false }, shadows: { initial: true } });
panel.add(panel.gui, ...Object.keys(options));
panel.add(panel.gui.addFolder('This page').open(), 'bloom', 'shadows');
panel.watch((values) => {
  const players = miners.slice(0, Number(values.players));
  party.members.splice(0, Infinity, ...players.map(({ member }) => member));
  for (const miner of miners) miner.enabled = miner.score.enabled = players.includes(miner);
  split.configure({ ...commonOptions(values), players, addEffects: values.bloom ? addBloom : undefined });
  sun.castShadows = Boolean(values.shadows);
});

app.start();

// To try things in the console.
Object.assign(window, { split, crystals, party });
