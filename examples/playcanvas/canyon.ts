import * as pc from 'playcanvas';
import { readColor } from 'couchcam/adapter';
import { seededRandom } from '../shared/random.js';

export const radius = 26;

type Triple = [number, number, number];

export const colorOf = (css: string): pc.Color => new pc.Color(...readColor(css));

export function paint(css: string, glow = 0): pc.StandardMaterial {
  const material = new pc.StandardMaterial();
  Object.assign(material, { diffuse: colorOf(css), emissive: colorOf(css), emissiveIntensity: glow });
  material.update();
  return material;
}

export function addShape(parent: pc.Entity, render: object, position: Triple, scale: Triple): pc.Entity {
  const entity = new pc.Entity();
  entity.addComponent('render', render);
  entity.setLocalPosition(...position);
  entity.setLocalScale(...scale);
  parent.addChild(entity);
  return entity;
}

/** Sand, rocks and a low sun. Returns the sun, and the crystals that lie about. */
export function buildCanyon(app: pc.AppBase): { sun: pc.LightComponent; crystals: pc.Entity[] } {
  const random = seededRandom(3);
  const somewhere = (reach: number, y: number): Triple => {
    const [angle, distance] = [2 * Math.PI * random(), reach * Math.sqrt(0.02 + random())];
    return [distance * Math.cos(angle), y, distance * Math.sin(angle)];
  };

  app.scene.ambientLight = colorOf('#77709a');
  const sun = new pc.Entity('sun');
  sun.addComponent('light', {
    color: colorOf('#ffe2b8'),
    castShadows: true,
    shadowDistance: 30,
    shadowResolution: 1024,
    shadowBias: 0.2,
    normalOffsetBias: 0.08,
  });
  sun.setEulerAngles(50, 55, 0);
  app.root.addChild(sun);

  const sand = { type: 'plane', material: paint('#d29a62'), castShadows: false };
  addShape(app.root, sand, [0, 0, 0], [300, 1, 300]);
  const rocks = ['#b5623f', '#9c5138', '#c77b4c'].map((color) => paint(color));
  for (let k = 0; k < 110; k++) {
    // Pebbles to walk among, inside a wall of cliffs.
    const isCliff = k < 40;
    const size = isCliff ? 5 + 3 * random() : 0.4 + 0.7 * random();
    const angle = (2 * Math.PI * k) / 40;
    const edge: Triple = [(radius + 7) * Math.cos(angle), 0, (radius + 7) * Math.sin(angle)];
    const render = { type: 'box', material: rocks[k % 3] };
    const rock = addShape(app.root, render, isCliff ? edge : somewhere(radius, 0), [size, size, size]);
    rock.setEulerAngles(20 * random(), 90 * random(), 20 * random());
  }

  const unclaimed = paint('#dfe8f0');
  const crystals = Array.from({ length: 40 }, () =>
    addShape(app.root, { type: 'cone', material: unclaimed }, somewhere(0.8 * radius, 1), [1, 2, 1]),
  );
  return { sun: sun.light!, crystals };
}
