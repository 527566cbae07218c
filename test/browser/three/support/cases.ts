import * as THREE from 'three';
import { addMesh, checker, places, reversedDepth } from './world';

const nearEachPlayer = (make) => places.forEach(([x, , z]) => make(x, z));

/** Changes to the lit, shadowed world that some way of splitting the screen gets wrong. `parameters` are the renderer's. */
export const cases = {
  'a texture background': {
    build: ({ scene }) => (scene.background = checker()),
  },
  'a cube background': {
    build({ scene }) {
      const faces = ['#f00', '#0f0', '#00f', '#ff0', '#0ff', '#f0f'].map(
        (color) => checker(color, '#222').image,
      );
      scene.background = Object.assign(new THREE.CubeTexture(faces), { needsUpdate: true });
    },
  },
  'a transparent canvas': {
    parameters: { alpha: true },
    build({ scene, floor }) {
      scene.background = null;
      floor.material.setValues({ transparent: true, opacity: 0.5 });
    },
  },
  'materials with no depth test': {
    build({ boxes }) {
      for (const box of boxes.slice(0, 3)) box.material.depthTest = false;
    },
  },
  'tone mapping, fog and blending': {
    build({ scene, renderer, boxes }) {
      renderer.toneMapping = THREE.ACESFilmicToneMapping;
      scene.fog = new THREE.Fog('#fca', 3, 25);
      for (const [k, { material }] of boxes.slice(0, 7).entries()) {
        material.setValues({ transparent: true, opacity: 0.6, toneMapped: k % 5 > 0 });
        if (k % 2) material.blending = THREE.AdditiveBlending;
      }
    },
  },
  transmission: {
    build({ scene }) {
      const glass = new THREE.MeshPhysicalMaterial({ transmission: 1, thickness: 4, roughness: 0.3, ior: 2 });
      nearEachPlayer((x, z) => addMesh(scene, new THREE.SphereGeometry(2, 12, 8), glass, x + 1.5, 1, z));
    },
  },
  'materials that write stencil': {
    parameters: { stencil: true },
    build({ boxes, floor }) {
      const stencil = { stencilWrite: true, stencilRef: 1 };
      for (const box of boxes)
        box.material.setValues({
          ...stencil,
          stencilZPass: THREE.ReplaceStencilOp,
          colorWrite: false,
          depthWrite: false,
        });
      floor.material.setValues({ ...stencil, stencilFunc: THREE.NotEqualStencilFunc });
      floor.renderOrder = 1;
    },
  },
  'logarithmic depth': { parameters: { logarithmicDepthBuffer: true } },
  'reversed depth': { parameters: reversedDepth },
  'MSAA at pixel ratio 1.5': { parameters: { antialias: true, pixelRatio: 1.5 } },
  'an orthographic rig': {
    options: { rig: { distance: 6, height: 6, yaw: 45, projection: 'orthographic' } },
  },
  sprites: {
    build({ scene }) {
      const material = new THREE.SpriteMaterial({ map: checker() });
      nearEachPlayer((x, z) =>
        scene.add(
          new THREE.Sprite(material)
            .translateX(x + 2)
            .translateY(2)
            .translateZ(z),
        ),
      );
    },
  },
  'levels of detail that cast shadows': {
    build({ scene, boxes }) {
      for (const box of boxes) {
        const levels = new THREE.LOD().addLevel(box, 0).addLevel(new THREE.Object3D(), 11);
        levels.position.copy(box.position);
        box.position.setScalar(0);
        scene.add(levels);
      }
    },
  },
};
