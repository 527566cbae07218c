import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { seededRandom } from '../shared/random.js';

type Part = [geometry: THREE.BufferGeometry, color: THREE.ColorRepresentation, height: number];

export const painted = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });

/** One mesh, and so one draw call, from coloured parts that each sit at a height. */
function assemble(...parts: Part[]): THREE.Mesh {
  const geometries = parts.map(([source, color, height]) => {
    const geometry = (source.index ? source.toNonIndexed() : source).translate(0, height, 0);
    const colors = Array.from({ length: geometry.attributes.position.count }, () =>
      new THREE.Color(color).toArray(),
    );
    return geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3));
  });
  const mesh = new THREE.Mesh(mergeGeometries(geometries), painted);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

const drum = (top: number, bottom: number, height: number, sides = 7) =>
  new THREE.CylinderGeometry(top, bottom, height, sides);
const lump = (radius: number, detail = 0) => new THREE.IcosahedronGeometry(radius, detail);

export const pine = (color: string) =>
  assemble(
    [drum(0.12, 0.18, 1), '#7b5236', 0.5],
    [drum(0, 0.95, 1.5), color, 1.45],
    [drum(0, 0.7, 1.3), color, 2.2],
    [drum(0, 0.45, 1), color, 2.9],
  );

export const roundTree = (color: string) =>
  assemble(
    [drum(0.1, 0.2, 1.6), '#8a5d3b', 0.8],
    [lump(0.9, 1), color, 2.1],
    [lump(0.55).translate(0.65, 0, 0.2), color, 1.7],
  );

export const rock = () =>
  assemble(
    [lump(0.5).scale(1.2, 0.8, 1), '#a9adb8', 0.15],
    [lump(0.25).translate(0.6, 0, 0.25), '#9397a4', 0.05],
  );

export function flowers(color: string): THREE.Mesh {
  const stems = [0, 2, 4].flatMap((angle): Part[] => {
    const [x, z, height] = [0.2 * Math.cos(angle), 0.2 * Math.sin(angle), 0.2 + angle / 30];
    return [
      [drum(0.012, 0.012, height, 3).translate(x, 0, z), '#3f8f45', height / 2],
      [new THREE.OctahedronGeometry(0.075).translate(x, 0, z), color, height],
    ];
  });
  return Object.assign(assemble(...stems), { castShadow: false });
}

export function lighthouse(): THREE.Mesh {
  const bands = [0, 1, 2, 3, 4].map((k): Part => [
    drum(1.1 - 0.08 * k, 1.18 - 0.08 * k, 0.8, 12),
    k % 2 ? '#e2493d' : '#fff6e8',
    0.8 + 0.8 * k,
  ]);
  return assemble(
    [drum(1.4, 1.55, 0.4, 12), '#a9adb8', 0.2],
    ...bands,
    [new THREE.BoxGeometry(0.5, 0.75, 0.2).translate(0, 0, 1.08), '#3b4a63', 0.78],
    [drum(1.1, 0.85, 0.2, 12), '#3b4a63', 4.5],
    [drum(0.52, 0.52, 0.7, 8), '#ffe27a', 4.95],
    [drum(0, 0.85, 0.75, 12), '#e2493d', 5.67],
  );
}

/** Low enough to hide nobody, with a ring of paving stones round it. */
export function fountain(pathRadius: number): THREE.Mesh {
  const paving = Array.from({ length: 36 }, (_, k): Part => [
    drum(0.4, 0.44, 0.06, 6)
      .translate(pathRadius, 0, 0)
      .rotateY((k * Math.PI) / 18),
    k % 2 ? '#e8dcc0' : '#d6c7a6',
    0,
  ]);
  return assemble(
    ...paving,
    [new THREE.TorusGeometry(1.7, 0.22, 4, 12).rotateX(Math.PI / 2), '#fff6e8', 0.2],
    [drum(1.7, 1.7, 0.2, 12), '#43b4dc', 0.1],
    [drum(0.18, 0.35, 0.6), '#fff6e8', 0.45],
    [drum(0.7, 0.2, 0.25, 12), '#fff6e8', 0.8],
    [drum(0.6, 0.6, 0.02, 12), '#43b4dc', 0.93],
    [new THREE.OctahedronGeometry(0.24).scale(1, 1.4, 1), '#ffc61a', 1.25],
  );
}

/** Its origin is at its chest, which is what a camera should aim at, and it faces +x. */
export function walker(color: string): THREE.Mesh {
  const eye = (z: number): Part[] => [
    [lump(0.11, 1).translate(0.28, 0, z), '#fff', 0.2],
    [lump(0.055, 1).translate(0.36, 0, z), '#1c2230', 0.2],
  ];
  return assemble(
    [new THREE.CapsuleGeometry(0.34, 0.45, 4, 12), color, 0],
    ...eye(-0.14),
    ...eye(0.14),
    [new THREE.BoxGeometry(0.2, 0.38, 0.4).translate(-0.36, 0, 0), '#5b4636', -0.02],
    [drum(0.015, 0.015, 0.25, 4), '#1c2230', 0.66],
    [lump(0.08, 1), '#fff6e8', 0.8],
  );
}

export const chestHeight = 0.6;

/** Grass in patches, out to a beach that slopes into the sea. */
export function ground(radius: number): THREE.Mesh {
  const random = seededRandom(7);
  const geometry = new THREE.PlaneGeometry(2.5 * radius, 2.5 * radius, 44, 44).rotateX(-Math.PI / 2);
  const point = new THREE.Vector3();
  const colors: number[] = [];
  const { position } = geometry.attributes;
  for (let k = 0; k < position.count; k++) {
    point.fromBufferAttribute(position, k);
    const beyond = point.length() / radius - 1;
    const patch = Math.sin(0.21 * point.x + 2 * Math.sin(0.13 * point.z)) * Math.cos(0.19 * point.z);
    const grass = new THREE.Color('#62b356').lerp(
      new THREE.Color('#b2d565'),
      0.4 + 0.3 * patch + 0.25 * random(),
    );
    colors.push(
      ...grass.lerp(new THREE.Color('#f3dfa6'), THREE.MathUtils.smoothstep(beyond, -0.14, -0.06)).toArray(),
    );
    position.setY(k, -8 * Math.max(0, beyond - 0.04));
  }
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 3));
  return Object.assign(new THREE.Mesh(geometry, painted), { receiveShadow: true });
}
