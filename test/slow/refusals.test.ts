import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { bundle, installBeside } from './support/project.js';
import { serve } from './support/screen.js';

// A named import that the engine lacks would stop the build, with a message that names no version.
test.for([
  ['three@0.150.1', 'three.ts', /couchcam\/three needs three\.js .*170.* version r?150/],
  ['three@0.169.0', 'three.ts', /couchcam\/three needs three\.js .*170.* version r?169/],
  [
    'three@0.160.0 @react-three/fiber@8.15.12 react@18 react-dom@18',
    'react-three.tsx',
    /needs three\.js .*170.* version r?160/,
  ],
  ['pixi.js@7.4.2', 'pixi-7.ts', /couchcam\/pixi needs PixiJS 8\.6.* version 7\.4\.2/],
  ['pixi.js@8.5.2', 'pixi.ts', /couchcam\/pixi needs PixiJS 8\.6.* version 8\.5\.2/],
  ['@babylonjs/core@6.49.0', 'babylon.ts', /couchcam\/babylon needs Babylon\.js 7\.54.* version 6\.49\.0/],
  ['phaser@3.55.2', 'phaser.ts', /couchcam\/phaser needs Phaser 3\.60.* version 3\.55/],
  ['phaser@4.1.0', 'phaser.ts', /couchcam\/phaser needs .*4\.2.* version .*4\.1/],
])(
  'beside %s, it installs and builds, and the adapter names the versions it needs',
  async ([packages, game, message]) => {
    const project = await installBeside(packages);
    const { problems } = await openPage(await serve(await bundle(project, game)));
    await expect.poll(() => problems[0], { timeout: 60_000 }).toBeDefined();
    expect(problems[0]).toMatch(message);
  },
);
