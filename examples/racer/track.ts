import * as THREE from 'three';
import { seededRandom } from '../shared/random.js';
import { pine, roundTree } from '../three-scene/props.js';

export const halfWidth = 7;

const corners = [
  [0, 0],
  [0, -80],
  [15, -150],
  [80, -170],
  [130, -125],
  [120, -60],
  [165, -5],
  [160, 70],
  [95, 115],
  [20, 85],
];
const curve = new THREE.CatmullRomCurve3(
  corners.map(([x, z]) => new THREE.Vector3(x, 0, z)),
  true,
);
/** The middle of the road, in even steps of about 3 units. */
export const route = curve.getSpacedPoints(260).slice(0, -1);

/** The point at a step of the route, some way to the right of the middle. */
export function onRoad(step: number, across: number): THREE.Vector3 {
  const [here, next] = [route[step % route.length], route[(step + 1) % route.length]];
  return next.clone().sub(here).cross(THREE.Object3D.DEFAULT_UP).setLength(across).add(here);
}

export function nearestStep(place: THREE.Vector3): number {
  const distances = route.map((point) => point.distanceToSquared(place));
  return distances.indexOf(Math.min(...distances));
}

/** Kerbs, tarmac and markings side by side in one mesh, so that none lies on another. */
function road(): THREE.Mesh {
  const stripes: [from: number, to: number, even: string, odd: string][] = [
    [-halfWidth - 1, -halfWidth, '#fff6e8', '#e2493d'],
    [-halfWidth, -0.15, '#4b5263', '#4f5668'],
    [-0.15, 0.15, '#4b5263', '#fff6e8'],
    [0.15, halfWidth, '#4b5263', '#4f5668'],
    [halfWidth, halfWidth + 1, '#fff6e8', '#e2493d'],
  ];
  const points: THREE.Vector3[] = [];
  const colors: number[] = [];
  for (const step of route.keys())
    for (const [from, to, even, odd] of stripes) {
      const color = new THREE.Color(step === 0 ? '#fff6e8' : step % 2 ? odd : even);
      for (const [ahead, across] of [
        [0, from],
        [0, to],
        [1, to],
        [0, from],
        [1, to],
        [1, from],
      ]) {
        points.push(onRoad(step + ahead, across));
        colors.push(...color);
      }
    }
  const geometry = new THREE.BufferGeometry().setFromPoints(points);
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ vertexColors: true }));
}

export function buildTrack(): THREE.Scene {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#bfe6fa');
  scene.fog = new THREE.Fog('#bfe6fa', 120, 420);
  const sun = new THREE.DirectionalLight('#fff3dd', 2);
  sun.position.set(2, 4, 3);
  const grass = new THREE.Mesh(
    new THREE.PlaneGeometry(2000, 2000, 8, 8).rotateX(-Math.PI / 2).translate(0, -0.2, 0),
    new THREE.MeshBasicMaterial({ color: '#86c562' }),
  );
  scene.add(sun, new THREE.HemisphereLight('#fff', '#7a9a60', 1.6), grass, road());

  const random = seededRandom(3);
  const trees = [pine('#2f8f5b'), pine('#3fa468'), roundTree('#f2a541')];
  for (let step = 0; step < route.length; step += 2) {
    const tree = trees[step % 3].clone();
    tree.position.copy(onRoad(step, (step % 4 ? 1 : -1) * (halfWidth + 7 + 16 * random()))).setY(-0.2);
    tree.scale.setScalar(2 + 1.5 * random());
    scene.add(tree);
  }
  return scene;
}
