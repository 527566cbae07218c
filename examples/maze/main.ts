import { thirdPerson } from 'couchcam/presets';
import { ThreeSplitScreen } from 'couchcam/three';
import { fitShadow, pullInBefore } from 'couchcam/three/addons';
import * as THREE from 'three';
import { loop } from '../shared/loop.js';
import { createRenderer } from '../shared/renderer.js';
import { takeSeats } from '../shared/seats.js';
import { Explorer } from './explorer.js';
import { scene, sun, walls } from './maze.js';

const armLength = 4.5;

const explorers = takeSeats(2).map((seat) => new Explorer(seat));
for (const explorer of explorers) scene.add(explorer, explorer.gem);
const renderer = createRenderer();
renderer.shadowMap.enabled = true;

const split = new ThreeSplitScreen<Explorer>(renderer, scene, {
  ...thirdPerson,
  players: explorers,
  // The offset turns with the camera, so the view is always over the right shoulder.
  follow: { ...thirdPerson.follow, offset: { x: 0.7, y: 0.5 } },
  rig: { pullIn: pullInBefore([walls]) },
  rigOf({ yaw, pitch }) {
    const angle = THREE.MathUtils.degToRad(pitch);
    return { yaw, distance: armLength * Math.cos(angle), height: armLength * Math.sin(angle) };
  },
  divider: { width: 4, color: '#1c2230' },
  reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
});
fitShadow(split, sun, { distance: 24 });

function play(seconds: number): void {
  for (const explorer of explorers)
    explorer.step(seconds, split.frame.viewOf(explorer)?.camera.yaw ?? explorer.yaw);
}

loop((seconds) => {
  play(seconds);
  split.render(seconds);
});

// To try things in the console.
Object.assign(window, { split, play, explorers });
