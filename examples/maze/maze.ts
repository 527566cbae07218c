import * as THREE from 'three';

const plan = [
  '#############',
  '#...#.....#.#',
  '#.#.#.###.#.#',
  '#.#.....#...#',
  '#.###.#.###.#',
  '#...#.......#',
  '###.#...#.###',
  '#.......#...#',
  '#.###.#####.#',
  '#.#...#...#.#',
  '#.#.###.#.#.#',
  '#.......#...#',
  '#############',
];
export const cellSize = 4;
const wallHeight = 3.2;

const cells = plan.flatMap((row, z) =>
  [...row].map((_, x) => new THREE.Vector3(x, 0, z).multiplyScalar(cellSize)),
);
export const isWall = (x: number, z: number) =>
  plan[Math.round(z / cellSize)][Math.round(x / cellSize)] === '#';
export const openCells = cells.filter(({ x, z }) => !isWall(x, z));
export const middle = cells[(cells.length - 1) / 2];

/** The middle of the next cell on the shortest way from a place to one of `openCells`. */
export function nextCell(from: THREE.Vector3, goal: THREE.Vector3): THREE.Vector3 {
  const here = cells[Math.round(from.z / cellSize) * plan[0].length + Math.round(from.x / cellSize)];
  // A set's loop also visits what is added on the way, which makes this a breadth-first search.
  const reached = new Set([goal]);
  for (const cell of reached) {
    if (cell.distanceTo(here) <= cellSize) return cell;
    for (const next of openCells) if (next.distanceTo(cell) === cellSize) reached.add(next);
  }
  return goal;
}

function blocks(places: THREE.Vector3[], geometry: THREE.BufferGeometry, colors: string[]): THREE.Mesh {
  const mesh = new THREE.InstancedMesh(geometry, new THREE.MeshLambertMaterial(), places.length);
  for (const [index, place] of places.entries()) {
    mesh.setMatrixAt(index, new THREE.Matrix4().setPosition(place));
    mesh.setColorAt(index, new THREE.Color(colors[((place.x + place.z) / cellSize) % colors.length]));
  }
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}

const slab = (width: number, height: number, bottom: number) =>
  new THREE.BoxGeometry(width, height, width).translate(0, bottom + height / 2, 0);
const wallCells = cells.filter(({ x, z }) => isWall(x, z));

export const walls = blocks(wallCells, slab(cellSize, wallHeight, 0), ['#f7dcb9', '#f0cda4', '#fbe6c9']);
export const sun = new THREE.DirectionalLight('#fff1d6', 2);
sun.position.set(3, 7, 2);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(1024);
sun.shadow.normalBias = 0.08;

export const scene = new THREE.Scene().add(
  walls,
  blocks(wallCells, slab(cellSize + 0.2, 0.3, wallHeight), ['#5aa95e']),
  blocks(wallCells, slab(cellSize + 0.12, 0.35, 0), ['#b97f58']),
  blocks(cells, slab(cellSize, 0.2, -0.2), ['#a9c4c9', '#98b5bd']),
  sun,
  new THREE.HemisphereLight('#dcecff', '#d8c8b8', 1.9),
);
scene.background = new THREE.Color('#a9dcf7');
