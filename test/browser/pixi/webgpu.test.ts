// A file of its own, since all renderers on a page share bind groups, and the WebGL ones here take fewer textures.
import { describe } from 'vitest';
import { testCentredFilters } from './centred.js';
import { pick, testFeatures } from './features.js';

describe('on WebGPU, each view equals the full-screen render', { tags: 'repeat' }, () =>
  testFeatures(
    { preference: 'webgpu' },
    pick('an inverse mask', 'a blur', 'parallax from beforeView', 'particles'),
  ),
);

describe('on WebGPU, centerEffect', { tags: 'repeat' }, () =>
  testCentredFilters({ preference: 'webgpu' }, 'a vignette'),
);
