import * as THREE from 'three';
import { floorSize, party, playerSize, size } from './party';

export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(size.width, size.height);
document.body.append(renderer.domElement);

export const scene = new THREE.Scene();

function addSquare(x: number, height: number, z: number, side: number, color: string) {
  const square = new THREE.Mesh(new THREE.PlaneGeometry(side, side), new THREE.MeshBasicMaterial({ color }));
  square.rotateX(-Math.PI / 2).position.set(x, height, z);
  scene.add(square);
  return square;
}

for (const { x, y, color } of party) addSquare(x, -5, y, floorSize, color);
export const players = party.map(({ x, y }) => addSquare(x, 0, y, playerSize, '#fff'));
