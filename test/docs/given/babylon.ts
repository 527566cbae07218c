import type { Engine } from '@babylonjs/core/Engines/engine.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Scene } from '@babylonjs/core/scene.js';

declare global {
  const engine: Engine, scene: Scene;
  const anna: Mesh, ben: Mesh, cleo: Mesh;
}
