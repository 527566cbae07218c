import { type Contest, type Engine, height, type SceneSize, width } from './engine.js';

const files = import.meta.glob<Engine>('./*.engine.ts', { eager: true, import: 'default' });
const engines = Object.fromEntries(
  Object.entries(files).map(([path, engine]) => [path.split(/[./]/)[2], engine]),
);
const sizes = ['small', 'large', 'huge'];
const counts = ['1', '2', '4', '8', '32'];

interface Benchmark {
  /** What runs when no word of that kind is given. */
  usual: { sizes: string[]; counts: string[] };
  /** Words that the benchmark reads itself. */
  ownWords?: string[];
  measure(contest: Contest, playerCount: number, engine: Engine): Promise<object[]>;
}

export function chosen(words: string[], all: string[], usual = all): string[] {
  const named = all.filter((word) => words.includes(word));
  return named.length > 0 ? named : usual;
}

/** A table for each engine and scene. Words pick engines by their file's name, sizes, and numbers of players. */
export async function runChosen(words: string[], { usual, ownWords = [], measure }: Benchmark) {
  const choices = [...Object.keys(engines), ...sizes, ...counts, ...ownWords];
  const unknown = words.find((word) => !choices.includes(word));
  if (unknown) throw new Error(`There is no '${unknown}'; the choices are ${choices.join(', ')}`);

  const tables = [];
  for (const engine of chosen(words, Object.keys(engines)).map((name) => engines[name])) {
    for (const size of chosen(words, sizes, usual.sizes) as SceneSize[]) {
      const rows = [];
      for (const count of chosen(words, counts, usual.counts).map(Number)) {
        const contest = await engine.start(size, count);
        rows.push(...(await measure(contest, count, engine)));
        await contest.dispose();
      }
      const title = `${engine.title} at ${width}x${height}, ${size} scene (${engine.describe(size)})`;
      tables.push({ title, rows });
    }
  }
  return tables;
}
