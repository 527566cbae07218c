import * as THREE from 'three';
import { showNotice } from '../shared/notice.js';
import type { Panel } from '../shared/panel.js';

/** Gives nothing where there is no WebGPU, in place of the renderer that three.js would quietly run on WebGL 2. */
async function startWebGPU() {
  const { WebGPURenderer } = await import('three/webgpu');
  const renderer = await new WebGPURenderer({ antialias: true }).init();
  if ('isWebGPUBackend' in renderer.backend) return renderer;
  renderer.dispose();
}

/** Starts the renderer that the panel names, on the page. If that can't be had, the panel and a notice say so. */
export async function createRenderer(panel: Panel) {
  const webGPU = panel.values.renderer === 'WebGPU' ? await startWebGPU() : undefined;
  if (panel.values.renderer === 'WebGPU' && !webGPU) {
    showNotice(
      'This browser has no WebGPU, so the island is drawn with WebGL. Your other settings are kept.',
    );
    panel.set('renderer', 'WebGL');
  }
  const renderer = webGPU ?? new THREE.WebGLRenderer({ antialias: true });
  document.querySelector('canvas')!.replaceWith(renderer.domElement);
  // The page's style sheet sizes it.
  renderer.domElement.removeAttribute('style');
  renderer.shadowMap.enabled = true;
  renderer.toneMapping = THREE.NeutralToneMapping;

  // The other renderer needs a new canvas. The address carries the settings over, once the panel has written it.
  const running = webGPU ? 'WebGPU' : 'WebGL';
  panel.watch((values) => {
    if (values.renderer !== running) setTimeout(() => location.reload());
  });
  return renderer;
}
