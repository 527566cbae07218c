import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Water } from 'three/addons/objects/Water.js';
import { expect, test } from 'vitest';
import { comparePixels, insideView, readPixels } from '../support/pixels';
import { checker, expectViewsToMatch, height, plainCamera, setUp, width } from './support/world';

const red = new THREE.MeshBasicMaterial({ color: '#f00' });
const cube = new THREE.BoxGeometry(0.4, 0.4, 0.4);
const sideways = (distance) => new THREE.Matrix4().makeTranslation(distance, 0, 0);

/** Each makes a thing that draws well outside its bounding sphere. `side` is 1 or -1. */
const things = {
  'skinned meshes that have moved since they were measured'(side) {
    const geometry = cube.clone();
    const each = (...values) => new Float32Array(24 * 4).map((_, at) => values[at % 4]);
    geometry.setAttribute('skinIndex', new THREE.BufferAttribute(each(0, 0, 0, 0), 4));
    geometry.setAttribute('skinWeight', new THREE.BufferAttribute(each(1, 0, 0, 0), 4));
    const bone = new THREE.Bone();
    const mesh = new THREE.SkinnedMesh(geometry, red).add(bone);
    mesh.bind(new THREE.Skeleton([bone]));
    mesh.computeBoundingSphere();
    bone.position.x = 2 * side;
    return mesh;
  },
  'instances that have moved since they were measured'(side) {
    const mesh = new THREE.InstancedMesh(cube, red, 1);
    for (const distance of [0, 2 * side]) {
      mesh.setMatrixAt(0, sideways(distance));
      mesh.instanceMatrix.needsUpdate = true;
      if (distance === 0) mesh.computeBoundingSphere();
    }
    return mesh;
  },
  'fat lines': () =>
    new Line2(new LineGeometry().setPositions([0, 0, 0, 0, 0.1, 0]), new LineMaterial({ linewidth: 20 })),
  'large points': () =>
    new THREE.Points(
      new THREE.BufferGeometry().setFromPoints([new THREE.Vector3()]),
      new THREE.PointsMaterial({ size: 20, sizeAttenuation: false }),
    ),
  'sprites of a fixed size': () => new THREE.Sprite(new THREE.SpriteMaterial({ sizeAttenuation: false })),
  'displaced surfaces': () =>
    new THREE.Mesh(cube, new THREE.MeshNormalMaterial({ displacementMap: checker('#fff', '#fff') })),
};

test.for(Object.keys(things))('%s show right up to a divider', async (name) => {
  const game = setUp();
  for (const [index, { position }] of game.boxes.entries()) {
    const thing = things[name](index % 2 ? 1 : -1);
    thing.position.copy(position).y = 1.2;
    if (thing.isSprite) thing.scale.setScalar(0.15);
    game.scene.add(thing);
  }
  await expectViewsToMatch(game, { views: 3 });
});

const mirrors = {
  Reflector: (geometry, size) => new Reflector(geometry, size),
  Water(geometry, size) {
    const waterNormals = checker('#88f', '#88f');
    return new Water(geometry, { ...size, waterNormals, distortionScale: 0 });
  },
};

// Under a lens shift, the engine's own mirrors may be wrong. So the truth is a centred picture, moved by whole pixels.
test.for(Object.keys(mirrors))('a %s reflects in an off-centre view as in a centred one', (name) => {
  const { scene, floor, split, renderer } = setUp({ count: 4, layout: 'grid' });
  const mirror = mirrors[name](new THREE.PlaneGeometry(40, 40), {
    textureWidth: width,
    textureHeight: height,
  });
  // It cuts through the boxes, whose undersides would flicker in its plane.
  scene.remove(floor).add(mirror.translateY(-0.3).rotateX(-Math.PI / 2));
  const ownHook = mirror.onBeforeRender;
  const frame = split.render(0);
  const image = readPixels(renderer.domElement);
  expect(mirror.onBeforeRender).toBe(ownHook);
  for (const view of frame.views) {
    const { shift } = view.camera;
    expect([Math.abs(shift.x), Math.abs(shift.y)]).toEqual([width / 4, height / 4]);
    const camera = plainCamera(frame, view);
    camera.clearViewOffset();
    renderer.render(scene, camera);
    const truth = readPixels(renderer.domElement, shift);
    const where = insideView(frame, view, image);
    const { compared, different } = comparePixels(image, truth, { where, tolerance: 4 });
    expect(different / compared).toBeLessThan(0.005);
  }
});
