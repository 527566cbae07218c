import { ThreeSplitScreen } from 'couchcam/three';
import { rig, show } from './party';
import { players, renderer, scene } from './three-world';

const split = new ThreeSplitScreen(renderer, scene, { players, rig });
renderer.setAnimationLoop(() => split.render());
show(split);
