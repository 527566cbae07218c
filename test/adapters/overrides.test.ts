import { expect, test } from 'vitest';
import { Overrides } from 'couchcam/adapter';

class Engine {
  factor = 2;
  scale(value) {
    return this.factor * value;
  }
}

const fail = () => {
  throw new Error('failed');
};

test('changes are undone from the last to the first, through setters, and only once', () => {
  const heard = [];
  const engine = {
    size: 1,
    get zoom() {
      return heard.at(-1) ?? 1;
    },
    set zoom(zoom) {
      heard.push(zoom);
    },
  };
  const overrides = new Overrides();
  overrides.set(engine, 'zoom', 2);
  overrides.assign(engine, { zoom: 3, size: 9 });
  expect(engine.size).toBe(9);
  overrides.restore();
  overrides.restore();
  expect([heard, engine.size]).toEqual([[2, 3, 2, 1], 1]);
});

test('`during` undoes its own changes and no others, also when its work throws', () => {
  const engine = new Engine();
  const overrides = new Overrides();
  overrides.set(engine, 'factor', 3);
  expect(overrides.during(() => (overrides.set(engine, 'factor', 4), engine.scale(1)))).toBe(4);
  expect(() => overrides.during(() => (overrides.set(engine, 'factor', 5), fail()))).toThrow('failed');
  expect(engine.factor).toBe(3);
});

test('an undo that throws does not stop the others', () => {
  const engine = new Engine();
  const overrides = new Overrides();
  overrides.set(engine, 'factor', 3);
  overrides.onRestore(fail);
  expect(() => overrides.restore()).toThrow('failed');
  expect(engine.factor).toBe(2);
});

test('a property that refuses its value leaves nothing to undo', () => {
  const overrides = new Overrides();
  expect(() => overrides.set(Object.freeze(new Engine()), 'factor', 3)).toThrow(TypeError);
  expect(() => overrides.restore()).not.toThrow();
});

test('a wrapped method reaches the original, and leaves no trace', () => {
  const engine = new Engine();
  const overrides = new Overrides();
  overrides.wrap(engine, 'scale', (scale, value) => scale(value + 1));
  expect([engine.scale(1), new Engine().scale(1)]).toEqual([4, 2]);
  overrides.restore();
  expect(Object.keys(engine)).toEqual(['factor']);
});

test('wrappers can be undone in any order', () => {
  const engine = new Engine();
  const [first, second] = [new Overrides(), new Overrides()];
  first.wrap(engine, 'scale', (scale, value) => scale(value) + 10);
  second.wrap(engine, 'scale', (scale, value) => scale(value) + 100);
  expect(engine.scale(1)).toBe(112);
  first.restore();
  expect(engine.scale(1)).toBe(102);
  second.restore();
  expect(engine.scale(1)).toBe(2);
});

test('a method that the prototype gets later is found', () => {
  const prototype = {};
  const engine = Object.create(prototype);
  new Overrides().wrap(engine, 'pick', (pick) => pick() + 1);
  prototype.pick = () => 1;
  expect(engine.pick()).toBe(2);
});
