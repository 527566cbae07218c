import * as THREE from 'three';
import { fieldSize, scatter } from './solid-world.js';

/** Lit meshes on a floor, all in one shadow map, and the players. */
export function buildScene(meshCount: number, playerCount: number) {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#9cd');
  const sun = new THREE.DirectionalLight('#fff', 2.5);
  const reach = 0.75 * fieldSize;
  sun.position.set(40, 80, 30);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  scene.add(sun, new THREE.HemisphereLight('#fff', '#554', 1));

  const materials = Array.from(
    { length: 16 },
    (_, k) => new THREE.MeshStandardMaterial({ color: `hsl(${k * 22}, 60%, 55%)` }),
  );
  const shapes = [
    new THREE.BoxGeometry(),
    new THREE.IcosahedronGeometry(0.6, 1),
    new THREE.ConeGeometry(0.5, 1.4, 12),
  ];
  const add = (geometry: THREE.BufferGeometry, index: number) => {
    const mesh = new THREE.Mesh(geometry, materials[index % materials.length]);
    mesh.castShadow = mesh.receiveShadow = true;
    scene.add(mesh);
    return mesh;
  };
  add(new THREE.PlaneGeometry(2 * fieldSize, 2 * fieldSize).rotateX(-Math.PI / 2), 5).castShadow = false;
  for (const [k, place] of scatter(meshCount).entries())
    add(shapes[k % shapes.length], k).position.set(...place);
  const players = Array.from({ length: playerCount }, (_, k) =>
    add(new THREE.CapsuleGeometry(0.4, 0.8), 2 * k),
  );
  return { scene, sun, players };
}
