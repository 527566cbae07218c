import { FXAAPass } from 'three/addons/postprocessing/FXAAPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { withEffects } from './three-effects.js';

export default withEffects('three.js with FXAA', () => [new OutputPass(), new FXAAPass()]);
