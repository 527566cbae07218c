import { Vector2 } from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { height, width } from './engine.js';
import { withEffects } from './three-effects.js';

export default withEffects('three.js with bloom', () => [
  new UnrealBloomPass(new Vector2(width, height), 0.5, 0.4, 0.8),
  new OutputPass(),
]);
