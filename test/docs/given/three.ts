import type { ThreeSplitScreen } from 'couchcam/three';
import type {
  AudioListener as Listener,
  Camera,
  DirectionalLight,
  Object3D,
  Raycaster,
  Scene,
  Vector2,
  WebGLRenderer,
} from 'three';
import type { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import type { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import type { RenderPipeline } from 'three/webgpu';

declare global {
  const renderer: WebGLRenderer, scene: Scene, split: ThreeSplitScreen;
  const anna: Object3D, ben: Object3D, cleo: Object3D, walls: Object3D[];
  const blurry: EffectComposer, pipelines: RenderPipeline[];
  const raycaster: Raycaster, pointer: Vector2;
  const sun: DirectionalLight, camera: Camera, listener: Listener;
  const sky: Object3D, torch: Object3D, healthBar: Object3D;
  const vignettePass: ShaderPass, gizmo: TransformControls;
  function movePlayers(): void;
  function isDizzy(player: Object3D): boolean;
  function createPipeline(scene: Scene, camera: Camera): RenderPipeline;
}
