import type { ThreeSplitScreen } from 'couchcam/three';
import { attachCamera, fitShadow, pullInBefore } from 'couchcam/three/addons';
import { splitLabels } from 'couchcam/three/addons/dom';
import * as THREE from 'three';
import { CSS2DObject } from 'three/addons/renderers/CSS2DRenderer.js';
import type { Contest } from './engine.js';
import { scatter } from './solid-world.js';
import type { buildScene } from './three-scene.js';

/** The adapter's own options and its add-ons, for three.js and React Three Fiber. */
export function featuresOf(
  split: ThreeSplitScreen,
  { scene, sun }: ReturnType<typeof buildScene>,
): Contest['features'] {
  const option = (on: object, off: object) => () => (split.configure(on), () => split.configure(off));
  const withObjects = (objects: THREE.Object3D[], start: () => () => void) => () => {
    scene.add(...objects);
    const stop = start();
    return () => (stop(), void scene.remove(...objects));
  };
  const labels = scatter(100).map((place) => {
    const label = new CSS2DObject(Object.assign(document.createElement('b'), { textContent: 'Anna' }));
    label.position.set(...place);
    return label;
  });
  const camera = new THREE.PerspectiveCamera();
  camera.add(new THREE.Mesh(new THREE.BoxGeometry(0.1, 0.1, 1)).translateY(-0.3).translateZ(-1));
  const walls = scene.children.filter((each) => each.castShadow).slice(1, 101);
  return {
    composite: option({ composite: true }, { composite: false }),
    'half-resolution': option({ resolutionOf: () => 0.5 }, { resolutionOf: undefined }),
    'spring-arm': option({ rig: { pullIn: pullInBefore(walls) } }, { rig: { pullIn: undefined } }),
    'on-view': () => split.onView(() => {}, { changesScene: false }),
    'fitted-shadow': () => fitShadow(split, sun),
    'attached-camera': withObjects([camera], () => attachCamera(split, camera)),
    labels: withObjects(labels, () => {
      const { domElement } = split.renderer;
      document.body.append(domElement);
      const stop = splitLabels(split);
      return () => (stop(), domElement.remove());
    }),
  };
}
