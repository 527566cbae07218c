import { existsSync, readdirSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { open } from './support/examples.js';

const examples = new URL('../../examples/', import.meta.url);
const names = readdirSync(examples).filter((name) => existsSync(new URL(`${name}/index.html`, examples)));

// These have tests of their own in this folder, which also watch the console. Any other is opened here.
const testedElsewhere = [
  'angled-split',
  'babylon',
  'benchmarks',
  'features',
  'maze',
  'phaser',
  'pixi',
  'platformer',
  'playcanvas',
  'playground',
  'racer',
  'react-physics',
  'react-three',
  'three-scene',
];

test.for(['.', ...names.filter((name) => !testedElsewhere.includes(name))])(
  'the page at %s/ draws a picture, with no console error',
  async (name) => {
    const { page, problems } = await open(`${name}/`, { viewport: { width: 480, height: 270 } });
    await page.waitForSelector('canvas');
    await page.addStyleTag({ content: '* { visibility: hidden } canvas { visibility: visible }' });
    const bitsOfDetail = async () => (await sharp(await page.screenshot()).stats()).entropy;
    await expect.poll(bitsOfDetail, { timeout: 40_000 }).toBeGreaterThan(0.5);
    expect(problems).toEqual([]);
  },
);
