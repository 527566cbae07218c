// Usage: node bench/support/run.js <entry> [--browser] [--renderer swiftshader|mesa|gpu] [--check] [words for the benchmark]
// The entry's default export takes the words and returns tables for `tabulate`. It is bundled first, as a game is.
import { writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { build } from 'vite';
import { alias, repository } from '../../tools/alias.js';
import { launchOptions } from '../../tools/chromium.js';
import { nameRenderer } from './renderer-name.js';
import { fails, tabulate } from './report.js';

const { values: flags, positionals } = parseArgs({
  options: {
    browser: { type: 'boolean' },
    check: { type: 'boolean' },
    renderer: { type: 'string', default: 'swiftshader' },
  },
  allowPositionals: true,
});
const [entry, ...words] = positionals;
const outDir = join(repository, '.cache/bench', basename(dirname(resolve(entry))));

// SwiftShader shades a pixel before it tests its depth and stencil. Mesa's llvmpipe tests first, as a GPU does.
const renderers = {
  swiftshader: {},
  mesa: {
    args: [
      '--use-gl=angle',
      '--use-angle=gl-egl',
      '--ignore-gpu-blocklist',
      '--disable-accelerated-2d-canvas',
    ],
    env: { ...process.env, EGL_PLATFORM: 'surfaceless', LIBGL_ALWAYS_SOFTWARE: '1' },
  },
  gpu: { args: [], headless: false },
};
if (!Object.hasOwn(renderers, flags.renderer))
  throw new Error(
    `There is no renderer '${flags.renderer}'; the choices are ${Object.keys(renderers).join(', ')}`,
  );

async function bundle(options) {
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias },
    define: {
      'process.env.NODE_ENV': '"production"',
      ...(flags.browser && { 'import.meta.url': 'location.href' }),
    },
    build: { outDir, minify: false, rolldownOptions: { output: { entryFileNames: 'main.js' } }, ...options },
  });
  return join(outDir, 'main.js');
}

async function runInNode() {
  const benchmark = await import(pathToFileURL(await bundle({ ssr: entry })));
  return benchmark.default(words);
}

async function runInBrowser() {
  const path = await bundle({ lib: { entry, name: 'benchmark', formats: ['iife'] } });
  // WebGPU needs a secure context, which a file is and a blank page is not.
  writeFileSync(join(outDir, 'index.html'), '<!doctype html><body></body>');
  const browser = await chromium.launch({ ...launchOptions(), ...renderers[flags.renderer] });
  try {
    const page = await browser.newPage();
    page.on('console', (message) => console.log(message.text()));
    await page.goto(pathToFileURL(join(outDir, 'index.html')).href);
    await page.addScriptTag({ path });
    console.log(`Chromium ${browser.version()} on ${await page.evaluate(nameRenderer)}`);
    return await page.evaluate(
      (words) => (globalThis.benchmark.default ?? globalThis.benchmark)(words),
      words,
    );
  } finally {
    await browser.close();
  }
}

for (const table of await (flags.browser ? runInBrowser() : runInNode())) {
  console.log(tabulate(table));
  if (flags.check && fails(table)) process.exitCode = 1;
}
