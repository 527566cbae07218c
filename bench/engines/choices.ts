import { type Contest, type Engine, height, type SceneSize, width } from './engine.js';

const files = import.meta.glob<Engine>('./*.engine.ts', { import: 'default' });
const loaders = Object.fromEntries(
  Object.entries(files).map(([path, load]) => [path.split(/[./]/)[2], load]),
);

/** The words of each kind. Engines go by the names of their files. */
export const choices = {
  engines: Object.keys(loaders),
  sizes: ['small', 'large', 'huge'],
  counts: ['1', '2', '4', '8', '32'],
  edges: ['antialiased', 'aliased'],
};

export interface Table {
  title: string;
  rows: object[];
}

interface Benchmark {
  /** What runs when no word of that kind is given. */
  usual: Partial<typeof choices>;
  measure(contest: Contest, playerCount: number, engine: Engine): Promise<object[]>;
  /** Is given each table as soon as it is made. */
  onTable?(table: Table): unknown;
}

export function chosen(words: string[], all: string[], usual = all): string[] {
  const named = all.filter((word) => words.includes(word));
  return named.length > 0 ? named : usual;
}

/** A table for each engine, scene and kind of edges. Words that start with a plus are left to the benchmark. */
export async function runChosen(words: string[], { usual, measure, onTable }: Benchmark): Promise<Table[]> {
  const known = Object.values(choices).flat();
  const unknown = words.find((word) => !known.includes(word) && !word.startsWith('+'));
  if (unknown) throw new Error(`There is no '${unknown}'; the choices are ${known.join(', ')}`);
  const pick = (kind: keyof typeof choices) => chosen(words, choices[kind], usual[kind]);

  const tables = [];
  for (const name of pick('engines')) {
    const engine = await loaders[name]();
    for (const size of pick('sizes') as SceneSize[]) {
      for (const edges of engine.ignoresAntialias ? ['antialiased'] : pick('edges')) {
        const rows = [];
        for (const count of pick('counts').map(Number)) {
          const contest = await engine.start(size, count, edges === 'antialiased');
          try {
            rows.push(...(await measure(contest, count, engine)));
          } finally {
            await contest.dispose();
          }
        }
        const title = `${engine.title} at ${width}x${height}, ${edges}, ${size} scene (${engine.describe(size)})`;
        tables.push({ title, rows });
        await onTable?.({ title, rows });
      }
    }
  }
  return tables;
}
