import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { addControls } from './controls.js';
import { Game, type Walker } from './game.js';
import { seeThrough } from './see-through.js';

const canvas = document.querySelector('canvas')!;
const wantsWebGPU = new URLSearchParams(location.search).get('renderer') === 'WebGPU';
const renderer = wantsWebGPU
  ? await new (await import('three/webgpu')).WebGPURenderer({ canvas, antialias: true }).init()
  : new THREE.WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
renderer.toneMapping = THREE.NeutralToneMapping;

const game = new Game();
const split = new ThreeSplitScreen<Walker>(renderer, game.scene, {
  layersOf: (walker) => walker.layer,
  beforeView: (view, camera) => seeThrough(game.tall, camera, view.players),
  // The hook moves nothing and hides nothing.
  shareMatrices: true,
  shareShadows: true,
  divider: { width: 5, color: '#fffaf0' },
  inset: { cornerRadius: 12 },
});
const yawOf = addControls(split, game, wantsWebGPU ? 'WebGPU' : 'WebGL');

const tags = Array.from({ length: 8 }, () =>
  Object.assign(document.createElement('span'), { className: 'score', hidden: true }),
);
canvas.after(...tags);
const overHead = new THREE.Vector3();

/** Each player's score floats over their head, in their own view. */
function placeScores(): void {
  const { walkers } = game;
  for (const [seat, tag] of tags.entries()) {
    const walker = walkers[seat];
    const view = walker && split.frame.viewOf(walker);
    const point = view?.worldToScreen(overHead.copy(walker.position).setY(1.6));
    tag.hidden = !point || split.frame.viewAt(point) !== view;
    if (!point) continue;
    tag.textContent = `P${walker.member.name} ◆ ${walker.score}`;
    tag.style.cssText = `left: ${point.x}px; top: ${point.y}px; border-color: ${walker.member.color}`;
  }
}

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const { clientWidth, clientHeight } = canvas;
  const pixelRatio = Math.min(devicePixelRatio, 2);
  if (
    clientWidth !== split.width ||
    clientHeight !== split.height ||
    pixelRatio !== renderer.getPixelRatio()
  ) {
    renderer.setDrawingBufferSize(clientWidth, clientHeight, pixelRatio);
  }
  const seconds = Math.min(timer.update().getDelta(), 0.1);
  game.step(seconds, yawOf);
  split.render(seconds);
  placeScores();
});

// To try things in the console.
Object.assign(window, { split, game });
