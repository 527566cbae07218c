import { describe } from 'vitest';
import { features, testFeatures } from './features.js';

const clear = { backgroundAlpha: 0, background: '#000' };

describe.for([
  ['WebGL', {}, Object.keys(features)],
  ['WebGL with antialiasing', { antialias: true, resolution: 1.5 }, ['a stencil mask', 'a blur']],
  ['WebGL with a back buffer', { useBackBuffer: true }, ['an inverse mask', 'a blur']],
  ['a clear canvas', clear, ['a stencil mask', 'a sprite mask']],
  ['a clear canvas with a back buffer', { ...clear, useBackBuffer: true }, ['a blur']],
])('on %s, each view equals the full-screen render', ([, appOptions, names]) =>
  testFeatures(appOptions, names),
);
