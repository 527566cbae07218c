import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rolldown } from 'rolldown';
import { expect, inject, test, vi } from 'vitest';

const { scratch, source } = inject('packed');

/** `play`, on one form of the library. */
async function playerOf(library) {
  const file = join(scratch, `${library.replaceAll(/\W/g, '-')}.mjs`);
  const bundle = await rolldown({
    input: join(source, 'test/slow/support/play-games.js'),
    platform: 'node',
    resolve: { alias: { couchcam: join(source, library) } },
  });
  await bundle.write({ file });
  return (await import(pathToFileURL(file).href)).play;
}

// Some games lose a player's position on purpose.
vi.spyOn(console, 'warn').mockImplementation(() => {});

const games = [false, true].flatMap((is3D) =>
  Array.from({ length: 30 }, (_, seed) => [seed + 1, { is3D, most: seed === 0 ? 32 : 6 }]),
);
const digestsOf = (play) => games.map((game) => play(...game));
const wanted = digestsOf(await playerOf('src/index.ts'));

test.for(['dist/index.js', 'dist/standalone/couchcam.module.js'])(
  '%s gives the same frames as the source, to the last digit',
  async (library) => {
    expect(new Set(wanted).size).toBe(games.length);
    expect(digestsOf(await playerOf(library))).toEqual(wanted);
  },
);

test.for([
  'dist/support/checks.js',
  'dist/standalone/couchcam.module.js',
  'dist/standalone/couchcam-three.global.js',
])('the source map of %s leads to the TypeScript', (path) => {
  const read = (...parts) => readFileSync(join(source, ...parts), 'utf8');
  const lines = read(path).split('\n');
  const text = '`couchcam: there is no option';
  const line = lines.findIndex((each) => each.includes(text));
  const map = new SourceMap(JSON.parse(read(`${path}.map`)));
  const { originalSource, originalLine } = map.findEntry(line, lines[line].indexOf(text));
  expect(originalSource).toMatch(/\.ts$/);
  expect(read(path, '..', originalSource).split('\n')[originalLine]).toContain(text);
});
