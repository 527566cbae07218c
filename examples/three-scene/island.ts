import * as THREE from 'three';
import { seededRandom } from '../shared/random.js';
import { flowers, ground, lighthouse, pine, rock, roundTree } from './props.js';

export interface Obstacle {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

const sky = '#bfe6f7';

/** An island with a lighthouse at `landmark`. Nothing else that is tall stands within `clearing` of the origin. */
export function buildIsland({
  radius,
  clearing,
  landmark,
}: {
  radius: number;
  clearing: number;
  landmark: THREE.Vector3;
}) {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color(sky);
  scene.fog = new THREE.Fog(sky, 0.9 * radius, 3 * radius);

  const sun = new THREE.DirectionalLight('#fff1d6', 2.3);
  sun.position.set(0.8, 1.1, 0.55).multiplyScalar(radius);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(2048);
  sun.shadow.normalBias = 0.05;
  Object.assign(sun.shadow.camera, {
    left: -radius,
    right: radius,
    top: radius,
    bottom: -radius,
    far: 3 * radius,
  });
  const sea = new THREE.Mesh(
    new THREE.CircleGeometry(8 * radius, 24).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ color: '#43b4dc' }),
  );
  sea.position.y = -0.3;
  // After the ground, which hides most of it.
  sea.renderOrder = 1;
  const tower = lighthouse();
  tower.position.copy(landmark);
  scene.add(sun, new THREE.HemisphereLight('#d6ecff', '#8a9a6a', 1.5), sea, ground(radius), tower);

  const random = seededRandom(3);
  const obstacles: Obstacle[] = [{ x: landmark.x, z: landmark.z, radius: 1.5 }];
  const trees: THREE.Mesh[] = [];
  const isFree = (x: number, z: number, room: number) =>
    obstacles.every((other) => Math.hypot(other.x - x, other.z - z) > other.radius + room);
  const scatter = (
    count: number,
    nearest: number,
    girth: number,
    choose: (x: number, z: number) => THREE.Mesh,
  ) => {
    for (let k = 0; k < count; k++) {
      const distance = Math.sqrt(THREE.MathUtils.lerp(nearest ** 2, (0.88 * radius) ** 2, random()));
      const angle = 2 * Math.PI * random();
      const [x, z] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      if (!isFree(x, z, girth ? 2 : 0.3)) continue;
      const prop = choose(x, z).clone();
      prop.position.set(x, 0, z);
      prop.rotation.y = 7 * random();
      prop.scale.setScalar(0.8 + 0.5 * random());
      scene.add(prop);
      if (!girth) continue;
      obstacles.push({ x, z, radius: girth * prop.scale.x });
      if (girth < 0.5) trees.push(prop);
    }
  };
  // Each quarter has its own trees, so that players can tell where they and the others are.
  const woods = [pine('#2f8a5b'), roundTree('#f7a8c4'), roundTree('#f0a23c'), roundTree('#4fae4a')];
  const blooms = ['#fff', '#ffd84a', '#c58bf2'].map(flowers);
  const stone = rock();
  scatter(110, clearing, 0.25, (x, z) => woods[2 * Number(x > 0) + Number(z > 0)]);
  scatter(35, clearing, 0.55, () => stone);
  scatter(220, 0, 0, () => blooms[Math.floor(3 * random())]);
  return { scene, obstacles, tall: [tower, ...trees], isFree };
}
