// What a new process pays before its first frame, from the last build, minified as a game would ship it.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { median } from '../support/interleave.js';
import { height, record, width } from './replay.js';

const PROCESSES = 21;
const file = resolve('.cache/bench/first-update.js');

const script = `
  const times = [performance.now()];
  const { SplitScreen } = await import('${pathToFileURL(file).href}');
  times.push(performance.now());
  const split = new SplitScreen(${JSON.stringify({ width, height, players: record(8)[0] })});
  times.push(performance.now());
  split.update(1 / 60);
  times.push(performance.now());
  console.log(JSON.stringify(times));`;

/** The first is how games run. The others show what the time goes on. */
const engines = {
  'as usual': [],
  'with bytecode made at import': ['--no-lazy'],
  'and no baseline compiler': ['--no-lazy', '--no-sparkplug'],
};

function measure([name, flags]) {
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(execFileSync(process.execPath, [...flags, '--input-type=module', '--eval', script])),
  );
  const between = (from, to) => median(runs.map((times) => times[to] - times[from]));
  return {
    name,
    import: between(0, 1),
    'new SplitScreen': between(1, 2),
    'first update': between(2, 3),
    value: between(0, 3),
  };
}

export default async function run() {
  await build({ input: 'dist/split-screen.js', output: { file, minify: true } });
  return [
    { title: 'Milliseconds to the first frame of eight players', rows: Object.entries(engines).map(measure) },
  ];
}
