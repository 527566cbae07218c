// Films the first seconds of the game, as bots play it, for the README. The same source gives the same file.
import { mkdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { chromium } from 'playwright';
import sharp from 'sharp';
import { createServer } from 'vite';
import { repository } from './alias.js';
import { launchOptions } from './chromium.js';
import { stepFramesByHand } from './step-frames.js';

// With every view scrolling, a GIF of this is over twice the size, in 64 colours.
const output = join(repository, 'docs/public/game.webp');
const size = { width: 736, height: 414 };
const stage = { width: 896, height: 504 };
const seconds = 6.6;
const millisecondsEach = 50;
const mostBytes = 2_400_000;

/** Runs in the page. */
function advanceAndCountViews(milliseconds) {
  window.advance(milliseconds);
  return window.split.frame.views.filter((view) => view.players.length > 0).length;
}

async function film(page, url) {
  await page.addInitScript(stepFramesByHand);
  await page.goto(url);
  await page.addStyleTag({ content: 'nav, footer { display: none !important }' });
  const shots = [];
  for (let time = 0; time < 1000 * seconds; time += millisecondsEach) {
    const views = await page.evaluate(advanceAndCountViews, millisecondsEach);
    shots.push({ views, picture: await page.screenshot() });
  }
  return shots;
}

const server = await createServer({
  configFile: join(repository, 'examples/vite.config.js'),
  server: { port: 0, watch: null },
});
await server.listen();
const browser = await chromium.launch(launchOptions());
let shots;
try {
  shots = await film(await browser.newPage({ viewport: stage }), server.resolvedUrls.local[0]);
} finally {
  await browser.close();
  await server.close();
}

const views = shots.map((shot) => shot.views);
if (views[0] !== 1 || Math.max(...views) < 3 || views.at(-1) !== 1)
  throw new Error(
    `The film must go from one view to three or more and back, but its views are ${views.join('')}`,
  );

const pictures = await Promise.all(shots.map(({ picture }) => sharp(picture).resize(size).png().toBuffer()));
const animation = await sharp(pictures, { join: { animated: true } })
  .webp({ delay: pictures.map(() => millisecondsEach), quality: 62 })
  .toBuffer();
if (animation.length > mostBytes)
  throw new Error(`The film is ${animation.length} bytes, and may be ${mostBytes} at most`);
mkdirSync(dirname(output), { recursive: true });
await writeFile(output, animation);
console.log(`${output}: ${shots.length} frames, ${animation.length} bytes`);
