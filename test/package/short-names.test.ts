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

async function run(program) {
  let code;
  program.emit(undefined, (_, text) => (code = text), undefined, false, {
    before: [shrink(program, ['/index.ts'])],
  });
  return { code, ...(await import(`data:text/javascript,${encodeURIComponent(code)}`)) };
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
  [
    'a key that an assignment unpacks',
    'class A { count = 1; secret = 1 } let count = 0; ({ count } = new A());',
  ],
  [
    'a computed key',
    "class A { count = 1; secret = 1 } for (const key of ['count', 'size'] as const) Object.assign(new A(), { [key]: 2 });",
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

test.for([
  ["an engine's computed key", "class A { tint = 1 } const key = 'tint'; draw({ [key]: 1 });"],
  [
    'being a condition',
    'const a: { tint: number } | 0 = { tint: 1 }; a.tint; export const f = (b: object) => (a ? b : undefined);',
  ],
])('a name is not kept for %s', ([, code]) => {
  const renamed = [...findInternalProperties(programOf(code), ['/index.ts']).internal.keys()];
  expect(renamed.map(({ text }) => text)).toContain('tint');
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
  const { code, result } = await run(program);
  expect(code).not.toMatch(/\.(amount|bonus|label|factor|scaled|gain)\b/);
  expect(result).toEqual(['n', 42, 102, 6, 7]);
});

const cell = 'class Cell { amount = 1; bump() { this.amount++; } } const cell = new Cell();';

test('a local name that only stands for a field is written out', async () => {
  const { code, result } = await run(
    programOf(`${cell}
    function sum({ amount: first }: Cell, cells: Cell[]) {
      const { amount: second } = cell;
      const third = first + second;
      let total = 2 * third;
      for (const { amount: fourth } of cells) total += fourth;
      return total;
    }
    export const result = sum(cell, [cell]);`),
  );
  expect(code).not.toMatch(/first|second|third|fourth/);
  expect(result).toBe(5);
});

test.for([
  ['an assignment', 'const { amount } = cell; cell.amount = 5; return amount;'],
  ['a method', 'const { amount } = cell; cell.bump(); return amount;'],
  ['a callback', 'const { amount } = cell; [0].forEach(() => cell.bump()); return amount;'],
  ['a callback from elsewhere', 'const { amount } = cell; later(); return amount;'],
  ['a copy', 'const { amount } = cell; Object.assign(cell, { amount: 5 }); return amount;'],
  [
    'a loop',
    'const { amount } = cell; let last = 0; for (const _ of [0, 1]) { last = amount; cell.bump(); } return last;',
  ],
  ['a closure', 'const { amount } = cell; const get = () => amount; cell.bump(); return get();'],
  ['a variable', 'let n = 1; const kept = n; n++; return kept;'],
  ['an element', 'const list = [1]; const kept = list[0]; list.unshift(5); return kept;'],
  ['a shadow', 'const { amount } = cell; { const cell = { amount: 5 }; return amount + 0 * cell.amount; }'],
  [
    'a getter',
    'let n = 0; const source = { get next() { return ++n; } }; const { next } = source; return next * next;',
  ],
])('a local name keeps its value across %s', async ([, body]) => {
  const code = `${cell} const later = () => cell.bump(); function f() { ${body} } export const result = f();`;
  expect((await run(programOf(code))).result).toBe(1);
});
