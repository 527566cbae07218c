import { ThreeSplitScreen } from 'couchcam/three';
import { BlendFunction, EffectComposer, EffectPass, Effect, RenderPass } from 'postprocessing';
import { PerspectiveCamera } from 'three';
import { rig, show } from './party';
import { players, renderer, scene } from './three-world';

// The colours are right only if the effect runs once for each view: it undoes this swap of red and blue.
scene.traverse((thing) => {
  const color = (thing as (typeof players)[0]).material?.color;
  color?.setRGB(color.b, color.g, color.r);
});
const swap =
  'void mainImage(const in vec4 color, const in vec2 uv, out vec4 result) { result = color.bgra; }';

const camera = new PerspectiveCamera();
const composer = new EffectComposer(renderer);
composer.addPass(new RenderPass(scene, camera));
composer.addPass(new EffectPass(camera, new Effect('Swap', swap, { blendFunction: BlendFunction.SRC })));

const split = new ThreeSplitScreen(renderer, scene, { players, rig, composerOf: () => composer });
renderer.setAnimationLoop(() => split.render());
show(split);
