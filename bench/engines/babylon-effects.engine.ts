import { DefaultRenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/defaultRenderingPipeline.js';
import babylon, { start } from './babylon.engine.js';
import type { Engine } from './engine.js';

export default {
  ...babylon,
  title: 'Babylon.js with bloom, tone mapping and FXAA',
  start: (size, playerCount, antialias) =>
    start(size, playerCount, false, (scene) => {
      const pipeline = new DefaultRenderingPipeline('effects', true, scene, scene.cameras);
      Object.assign(pipeline, { bloomEnabled: true, fxaaEnabled: true, samples: antialias ? 4 : 1 });
      pipeline.imageProcessing.toneMappingEnabled = true;
    }),
} satisfies Engine;
