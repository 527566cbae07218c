import type { ThreeSplitScreen } from 'couchcam/three';
import type { Camera, Object3D, Raycaster, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import type { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import type { RenderPipeline } from 'three/webgpu';

declare global {
  const renderer: WebGLRenderer, scene: Scene, split: ThreeSplitScreen;
  const anna: Object3D, ben: Object3D, cleo: Object3D, walls: Object3D[];
  const blurry: EffectComposer, pipelines: RenderPipeline[];
  const raycaster: Raycaster, pointer: Vector2;
  function movePlayers(): void;
  function aimSun(at: Vector3): void;
  function isDizzy(player: Object3D): boolean;
  function createPipeline(scene: Scene, camera: Camera): RenderPipeline;
}
