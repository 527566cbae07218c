import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { createRenderer } from '../shared/renderer.js';
import { buildIsland } from '../three-scene/island.js';
import { chestHeight, fountain, walker } from '../three-scene/props.js';

const orbitRadius = 5.5;

const renderer = createRenderer();
renderer.shadowMap.enabled = true;
const { scene } = buildIsland({ radius: 32, clearing: 12.5, landmark: new THREE.Vector3(-5, 0, -22) });
const players = [walker('#f4623a'), walker('#3a86f4')];
scene.add(...players, fountain(orbitRadius));

function orbit(angle: number): void {
  for (const [index, player] of players.entries()) {
    const phase = angle + index * Math.PI;
    player.position.setFromCylindricalCoords(orbitRadius, phase, chestHeight);
    player.rotation.y = phase;
  }
}

// This, and the call to `render`, is all of the split screen.
const split = new ThreeSplitScreen(renderer, scene, {
  players,
  layout: 'angled',
  merge: false,
  rig: { distance: 6, height: 2 },
  reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
});

renderer.setAnimationLoop((milliseconds) => {
  orbit(milliseconds / 2500);
  split.render();
});

// To try things in the console.
Object.assign(window, { split, orbit });
