import { chase, racing } from 'couchcam/presets';
import { ThreeSplitScreen, type ThreeSplitScreenOptions } from 'couchcam/three';
import * as THREE from 'three';
import { loop } from '../shared/loop.js';
import { createRenderer } from '../shared/renderer.js';
import { takeSeats } from '../shared/seats.js';
import { Car, topSpeed } from './car.js';
import { buildTrack } from './track.js';

const cars = takeSeats(4).map((seat) => new Car(seat));
const renderer = createRenderer();
const scene = buildTrack().add(...cars);

const fromBehind: ThreeSplitScreenOptions<Car> = {
  ...chase,
  rig: { distance: 9, height: 4 },
  // With stated distances a split takes half a second, so no driver is left in a small view for long.
  mergeDistance: 7,
  splitDistance: 10,
  radius: 1.5,
  // The preset smooths the raw heading. The view widens with speed.
  rigOf: (car) => ({ yaw: THREE.MathUtils.radToDeg(car.rotation.y), fov: 55 + (15 * car.speed) / topSpeed }),
};

// The preset leads each car, and zooms out with its speed.
const fromAbove: ThreeSplitScreenOptions<Car> = { ...racing, rig: { distance: 0, height: 30 }, radius: 4 };

const toggle = document.querySelector('input')!;
const createSplit = () =>
  new ThreeSplitScreen<Car>(renderer, scene, {
    ...(toggle.checked ? fromAbove : fromBehind),
    players: cars,
    near: 1,
    divider: { width: 4, color: '#1c2230' },
    reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
  });
let split = createSplit();

// `configure` would keep the options of one preset that the other does not name.
toggle.addEventListener('change', () => {
  split.dispose();
  split = createSplit();
  Object.assign(window, { split });
});

function play(seconds: number): void {
  for (const car of cars) car.drive(seconds, cars);
}

loop((seconds) => {
  play(seconds);
  split.render(seconds);
});

// To try things in the console.
Object.assign(window, { split, play, cars });
