import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { applySettings, createPanel } from './controls.js';
import { Game, type Walker } from './game.js';
import { createRenderer } from './renderer.js';
import { showScores } from './scores.js';
import { seeThrough } from './see-through.js';

const panel = createPanel();
const renderer = await createRenderer(panel);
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
panel.watch((values) => applySettings(values, split, game));

const yawOf = (walker: Walker): number =>
  THREE.MathUtils.degToRad(split.frame.viewOf(walker)?.camera.yaw ?? 0);

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  const { clientWidth, clientHeight } = renderer.domElement;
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
  showScores(game.walkers);
});

// To try things in the console.
Object.assign(window, { split, game });
