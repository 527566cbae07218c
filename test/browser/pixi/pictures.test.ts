import { describe } from 'vitest';
import { features, pick, testFeatures } from './features.js';

const clear = { backgroundAlpha: 0, background: '#000' };

describe.for([
  ['WebGL', {}, features],
  ['WebGL with antialiasing', { antialias: true, resolution: 1.5 }, pick('a stencil mask', 'a blur')],
  ['WebGL with a back buffer', { useBackBuffer: true }, pick('an inverse mask', 'a blur')],
  ['a clear canvas', clear, pick('a stencil mask', 'a sprite mask')],
  ['a clear canvas with a back buffer', { ...clear, useBackBuffer: true }, pick('a blur')],
])('on %s, each view equals the full-screen render', ([, appOptions, cases]) =>
  testFeatures(appOptions, cases),
);
