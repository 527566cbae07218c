import ts from 'typescript';
import { expect, test } from 'vitest';
import { findInternalProperties } from '../../tools/build/properties.js';
import { shrink } from '../../tools/build/shrink.js';

const engine = `
  declare class Sprite { alpha: number; userData: any }
  declare function draw(style: { tint?: number }): void;
  declare const sprite: Sprite;`;
const options = { strict: true, target: ts.ScriptTarget.ES2022, lib: ['lib.es2022.d.ts'], types: [] };
const host = ts.createCompilerHost(options);
const parsed = new Map();

function programOf(code) {
  const texts = { '/index.ts': `${code}\nexport {};`, '/engine.d.ts': engine };
  const program = ts.createProgram(Object.keys(texts), options, {
    ...host,
    getSourceFile(file, version) {
      if (file in texts) return ts.createSourceFile(file, texts[file], version);
      if (!parsed.has(file)) parsed.set(file, host.getSourceFile(file, version));
      return parsed.get(file);
    },
  });
  const problems = program.getSemanticDiagnostics(program.getSourceFile('/index.ts'));
  expect(ts.formatDiagnostics(problems, host)).toBe('');
  return program;
}

// Only `secret` may be renamed.
test.for([
  ['an option', 'export const f = (options: { zoom: number }) => options.zoom; f({ zoom: 1 });'],
  ['a result', 'class A { area = 1; secret = this.area } export const f = (): { area: number } => new A();'],
  [
    "a listener's argument",
    'export const on = (f: (e: { at: number }) => void) => { const e = { at: 1 }; f(e); e.at };',
  ],
  [
    'a private member that a subclass could hide',
    'export class A { private count = 1; get() { return this.count } }',
  ],
  ["a member of a public class's base", 'class B { protected count = 1 } export class A extends B {}'],
  ["a member of an engine's subclass", 'class A extends Sprite { count = 1 } new A().count;'],
  ["an engine's option", 'const style = { tint: 1 }; draw(style); style.tint;'],
  ["an engine's undeclared option", 'const style = { tint: 1, glow: 1 }; draw(style); style.glow;'],
  [
    "an engine's undeclared field",
    'type T = { _dirty: boolean }; const own: T = { _dirty: true }; (sprite as unknown as T)._dirty;',
  ],
  [
    "a field added to an engine's object",
    'const extra = { isFlat: true }; Object.assign(sprite, extra); extra.isFlat;',
  ],
  ['what goes into `any`', 'const data = { level: { depth: 1 } }; sprite.userData = data; data.level.depth;'],
  [
    'a key in a string',
    "class A { count = 1; secret = 1 } for (const key of ['count'] as const) new A()[key];",
  ],
  [
    'a key that a generic function gets',
    "class A { count = 1; secret = 1 } const get = <T, K extends keyof T>(a: T, key: K) => a[key]; get(new A(), 'count');",
  ],
  [
    'a key that `in` asks for',
    "class A { count = 1; secret = 1 } const has = (a: object) => 'count' in a; has(new A());",
  ],
  ['keys that are listed', 'const checks = { zoom: 1 }; Object.keys(checks); checks.zoom;'],
  [
    'keys of a dictionary',
    'const checks = { zoom: 1 }; const all: Record<string, number> = checks; checks.zoom;',
  ],
])('%s keeps its name', ([, code]) => {
  const program = programOf(`${code}\nclass Control { secret = 1 }`);
  const renamed = [...findInternalProperties(program, ['/index.ts']).internal.keys()].map(({ text }) => text);
  expect([...new Set(renamed)]).toEqual(['secret']);
});

test('internal properties get short names in every form, and the program does the same', async () => {
  const program = programOf(`
    const TUNING = { gain: 3 };
    interface Sized { amount: number; bonus?: number }
    class Base { constructor(readonly amount: number) {} }
    class Derived extends Base {
      readonly label: string;
      constructor(amount: number, private readonly factor: number) { super(amount); this.label = 'n'; }
      get scaled() { return this.amount * this.factor * TUNING.gain; }
    }
    const total = ({ amount, bonus = 100 }: Sized) => amount + bonus;
    const amount = 5;
    const one = new Derived(2, 7);
    const { label: text } = one;
    const copy = Object.assign(new Base(0), { amount });
    export const result = [text, one.scaled, total(one), total({ amount, bonus: 1 }), total({ ...copy, bonus: 2 })];`);
  let code;
  program.emit(undefined, (_, text) => (code = text), undefined, false, {
    before: [shrink(program, ['/index.ts'])],
  });
  expect(code).not.toMatch(/\.(amount|bonus|label|factor|scaled|gain)\b/);
  const { result } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(result).toEqual(['n', 42, 102, 6, 7]);
});
