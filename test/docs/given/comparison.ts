import type { PerspectiveCamera, Scene, WebGLRenderer } from 'three';

declare global {
  const renderer: WebGLRenderer, scene: Scene, cameras: PerspectiveCamera[];
}
