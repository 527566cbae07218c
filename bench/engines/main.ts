// Words pick what runs: engines by their file's name, `small` or `large`, and numbers of players.
import { interleave } from '../support/interleave.js';
import { type Engine, height, type SceneSize, width } from './engine.js';

const files = import.meta.glob<Engine>('./*.engine.ts', { eager: true, import: 'default' });
const engines = Object.fromEntries(
  Object.entries(files).map(([path, engine]) => [path.split(/[./]/)[2], engine]),
);
const sizes = ['small', 'large'];
const counts = ['2', '4', '8'];
/** These run only when asked for. */
const extremes = ['1', '32'];
const timing = { rounds: 9, framesPerRound: 2 };
const goalAtFourPlayers = { target: 2, floor: 1.5 };

async function measure(engine: Engine, size: SceneSize, count: number) {
  const { move, cases, finish, dispose } = await engine.start(size, count);
  const moving = Object.entries(cases).map(([name, draw]) => [
    name,
    (frameNumber: number) => {
      move(frameNumber / ((timing.rounds + 1) * timing.framesPerRound));
      draw();
    },
  ]);
  const times = await interleave(Object.fromEntries(moving), { ...timing, finish });
  await dispose();
  return {
    name: `${count} players`,
    ms: times.milliseconds('couchcam'),
    'cost in cameras': times.ratio('couchcam', 'oneCamera'),
    value: times.ratio('fullFrame', 'couchcam'),
    ...(count === 4 && goalAtFourPlayers),
  };
}

export default async function (words: string[]) {
  const choices = [...Object.keys(engines), ...sizes, ...counts, ...extremes];
  const unknown = words.find((word) => !choices.includes(word));
  if (unknown) throw new Error(`There is no '${unknown}'; the choices are ${choices.join(', ')}`);
  const chosen = (all: string[], usual = all) =>
    all.some((word) => words.includes(word)) ? all.filter((word) => words.includes(word)) : usual;

  console.log(
    'value: speed over full-frame, which draws the whole screen for each player and masks the results',
  );
  const tables = [];
  for (const engine of chosen(Object.keys(engines)).map((name) => engines[name])) {
    for (const size of chosen(sizes) as SceneSize[]) {
      const rows = [];
      for (const count of chosen([...counts, ...extremes], counts))
        rows.push(await measure(engine, size, Number(count)));
      tables.push({
        title: `${engine.title} at ${width}x${height}, ${size} scene (${engine.scenes[size]})`,
        rows,
      });
    }
  }
  return tables;
}
