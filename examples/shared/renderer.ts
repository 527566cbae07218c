import * as THREE from 'three';

/** A three.js renderer on the page's canvas, which keeps to the size that CSS gives it. */
export function createRenderer(): THREE.WebGLRenderer {
  const canvas = document.querySelector('canvas')!;
  const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
  renderer.toneMapping = THREE.NeutralToneMapping;
  const fit = () =>
    renderer.setDrawingBufferSize(canvas.clientWidth, canvas.clientHeight, Math.min(devicePixelRatio, 2));
  new ResizeObserver(fit).observe(canvas);
  fit();
  return renderer;
}
