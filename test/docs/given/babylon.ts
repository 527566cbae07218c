import type { StaticSound } from '@babylonjs/core/AudioV2/abstractAudio/staticSound.js';
import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { BabylonSplitScreen } from 'couchcam/babylon';

declare global {
  const engine: Engine, scene: Scene;
  const anna: Mesh, ben: Mesh, cleo: Mesh, waterfall: Mesh, walls: Mesh[];
  const split: BabylonSplitScreen, sun: DirectionalLight, sound: StaticSound;
}
