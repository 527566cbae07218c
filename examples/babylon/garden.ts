import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator.js';
import '@babylonjs/core/Lights/Shadows/shadowGeneratorSceneComponent.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateCapsule } from '@babylonjs/core/Meshes/Builders/capsuleBuilder.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';
import { CreateIcoSphere } from '@babylonjs/core/Meshes/Builders/icoSphereBuilder.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Member } from '../shared/party.js';
import { seededRandom } from '../shared/random.js';

export const radius = 30;

/** Babylon reads no `hsl()`, so the browser turns it to hex. */
function colorOf(css: string): Color3 {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.fillStyle = css;
  return Color3.FromHexString(context.fillStyle);
}

/** A garden at dusk, with lanterns. It knows nothing of split screens. */
export function buildGarden(scene: Scene) {
  scene.clearColor = Color4.FromHexString('#27305cff');
  const sky = new HemisphericLight('sky', Vector3.Up(), scene);
  Object.assign(sky, { intensity: 0.6, diffuse: colorOf('#b4c0ff'), groundColor: colorOf('#554466') });
  const sun = new DirectionalLight('sun', new Vector3(1, -0.9, 0.6), scene);
  Object.assign(sun, { intensity: 0.9, diffuse: colorOf('#ffc48f'), position: new Vector3(-40, 36, -24) });
  const shadows = Object.assign(new ShadowGenerator(2048, sun), { usePoissonSampling: true, bias: 1e-3 });

  const paint = (css: string, glow = 0) =>
    Object.assign(new StandardMaterial(css, scene), {
      diffuseColor: colorOf(css).scale(1 - glow / 2),
      emissiveColor: colorOf(css).scale(glow),
      specularColor: Color3.Black(),
    });
  const stand = <Shape extends Mesh>(mesh: Shape, css: string, height: number): Shape => {
    mesh.material = paint(css);
    mesh.position.y = height;
    return mesh;
  };
  const disc = (diameter: number, css: string, height: number) =>
    Object.assign(
      stand(CreateCylinder('disc', { diameter, height: 1, tessellation: 48 }, scene), css, height),
      {
        receiveShadows: true,
      },
    );
  disc(2 * radius + 3, '#5f9a62', -0.5);
  disc(2 * radius + 6, '#c9b288', -0.7);
  disc(9, '#b9aea4', -0.45);

  const cone = { diameterTop: 0, diameterBottom: 1.7, height: 2.8, tessellation: 7 };
  const bush = { radius: 0.8, subdivisions: 1 };
  // Each quarter has its own plants, so that players can tell where they are.
  const plants = [
    stand(CreateCylinder('pine', cone, scene), '#2d7560', 1.4),
    stand(CreateIcoSphere('bush', bush, scene), '#ee9fc0', 0.5),
    stand(CreateCylinder('larch', cone, scene), '#e0a040', 1.4),
    stand(CreateIcoSphere('bush', bush, scene), '#9d8cea', 0.5),
  ];
  const post = stand(
    CreateCylinder('post', { diameter: 0.16, height: 1.4, tessellation: 6 }, scene),
    '#443838',
    0.7,
  );
  const plant = (source: Mesh, x: number, z: number) => {
    source.isVisible = false;
    const copy = source.createInstance(source.name);
    copy.position.set(x, source.position.y, z);
    shadows.addShadowCaster(copy);
  };

  const random = seededRandom(5);
  const unlit = paint('#8d88a0');
  const lanterns: Mesh[] = [];
  for (let k = 6; k < 200; k++) {
    const [distance, angle] = [radius * Math.sqrt(k / 200), 2.4 * k + 0.1 * random()];
    const [x, z] = [distance * Math.cos(angle), distance * Math.sin(angle)];
    if (random() < 0.6) {
      plant(plants[2 * Number(x > 0) + Number(z > 0)], x, z);
      continue;
    }
    plant(post, x, z);
    const lantern = CreateIcoSphere('lantern', { radius: 0.42, subdivisions: 2 }, scene);
    lanterns.push(Object.assign(lantern, { material: unlit, position: new Vector3(x, 1.7, z) }));
  }

  function addWalker(member: Member) {
    const body = stand(CreateCapsule('walker', { radius: 0.42, height: 1.4 }, scene), member.color, 0.7);
    const hat = stand(
      CreateCylinder('hat', { ...cone, diameterBottom: 1.2, height: 0.5 }, scene),
      '#fff3d8',
      0.75,
    );
    hat.parent = body;
    shadows.addShadowCaster(body);
    return Object.assign(body, { member, light: paint(member.color, 1) });
  }
  return { lanterns, addWalker };
}

export type Walker = ReturnType<ReturnType<typeof buildGarden>['addWalker']>;
