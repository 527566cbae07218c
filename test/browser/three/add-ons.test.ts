import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Water } from 'three/addons/objects/Water.js';
import { expect, test } from 'vitest';
import { colorAt, comparePixels, insideView, readPixels } from '../support/pixels';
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
    new Line2(new LineGeometry().setPositions([0, 0, 0, 0, 0.1, 0]), new LineMaterial({ linewidth: 50 })),
  'large points': () =>
    new THREE.Points(
      new THREE.BufferGeometry().setFromPoints([new THREE.Vector3()]),
      new THREE.PointsMaterial({ size: 50, sizeAttenuation: false }),
    ),
  'sprites of a fixed size': () => new THREE.Sprite(new THREE.SpriteMaterial({ sizeAttenuation: false })),
  'displaced surfaces': () =>
    new THREE.Mesh(cube, new THREE.MeshNormalMaterial({ displacementMap: checker('#fff', '#fff') })),
};

test.for(Object.keys(things))('%s show right up to a divider', async (name) => {
  const game = setUp();
  const frame = game.split.update(0);
  // Each view has one a little beyond its edge, on the way from its player to the screen's middle.
  const beyondEdges = frame.views.map((view) => {
    const point = new THREE.Vector2().copy(view.worldToScreen(view.players[0].position));
    const step = new THREE.Vector2(width / 2, height / 2).sub(point).normalize();
    while (view.contains(point)) point.add(step);
    point.addScaledVector(step, 12);
    const clip = new THREE.Vector3((2 * point.x) / width - 1, 1 - (2 * point.y) / height, 0.95);
    const camera = plainCamera(frame, view);
    camera.updateMatrixWorld();
    return clip.unproject(camera);
  });
  const overBoxes = game.boxes.map(({ position }) => position.clone().setY(1.2));
  for (const [index, position] of [...beyondEdges, ...overBoxes].entries()) {
    const thing = things[name](index % 2 ? 1 : -1);
    thing.position.copy(position);
    if (!thing.isMesh || thing.isLine2) thing.visible = index < beyondEdges.length;
    if (thing.isSprite) thing.scale.setScalar(0.35);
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
  const { scene, floor, split, renderer } = setUp({ count: 5 });
  const mirror = mirrors[name](new THREE.PlaneGeometry(40, 40), {
    textureWidth: 4 * width,
    textureHeight: 4 * height,
  });
  // It cuts through the boxes, whose undersides would flicker in its plane.
  scene.remove(floor).add(mirror.translateY(-0.3).rotateX(-Math.PI / 2));
  const ownHook = mirror.onBeforeRender;
  const frame = split.render(0);
  const image = readPixels(renderer.domElement);
  expect(mirror.onBeforeRender).toBe(ownHook);
  for (const view of frame.views) {
    const { shift } = view.camera;
    const move = { x: Math.round(shift.x), y: Math.round(shift.y) };
    const rest = { x: shift.x - move.x, y: shift.y - move.y };
    renderer.render(scene, plainCamera(frame, { camera: { ...view.camera, shift: rest } }));
    const truth = readPixels(renderer.domElement, move);
    const isInside = insideView(frame, view, image);
    const where = (x, y) => isInside(x, y) && colorAt(truth, x, y)[3] > 0;
    // The two reflections' texels are not aligned, which shows along edges. Water's are fainter.
    const tolerance = name === 'Water' ? 10 : 48;
    const { compared, different } = comparePixels(image, truth, { where, tolerance });
    expect(different / compared).toBeLessThan(0.005);
  }
});
