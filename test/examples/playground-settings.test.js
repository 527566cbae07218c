import { SplitScreen } from 'couchcam';
import * as presets from 'couchcam/presets';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween, chosenOptions, toOptions } from '../../examples/playground/chosen-options.js';
import { options } from '../../examples/playground/options.js';
import { settingTable } from '../../examples/playground/settings.js';
import { derive, Settings, unmetNeed } from '../../examples/shared/settings.js';

const table = settingTable(() => false);
const read = (query) => new Settings(table, query);
const chosenBy = (query) => chosenOptions(read(query).values);

function start(count = 4) {
  const players = Array.from({ length: count }, (_, seat) => ({
    name: String(seat + 1),
    color: `#0${seat % 10}f`,
    bot: true,
    heading: 0,
    x: 0,
    y: 0,
  }));
  const optionsOf = (chosen) => {
    const { pixelRatio: _onlyForCanvas, ...core } = toOptions(chosen, (number) => players[number - 1]);
    return core;
  };
  return { split: new SplitScreen({ width: 800, height: 450, players }), optionsOf };
}

/** All that is drawn while the players part, circle and meet again. */
function film(split) {
  const drawn = [];
  for (let step = 0; step < 24; step++) {
    for (const [seat, player] of split.players.entries()) {
      const [distance, angle] = [40 + 600 * Math.sin(step / 6) ** 2, 2.4 * seat + step / (seat % 2 ? 5 : 15)];
      Object.assign(player, { x: distance * Math.cos(angle), y: distance * Math.sin(angle), heading: angle });
    }
    const { views, lines } = split.update(0.2);
    for (const { opacity, camera, box } of views)
      drawn.push(
        opacity,
        camera.x,
        camera.y,
        camera.zoom,
        camera.rotation,
        box.x,
        box.y,
        box.width,
        box.height,
      );
    for (const { width, color, opacity } of lines) drawn.push(width, color, opacity);
  }
  return drawn.map((each) => (typeof each === 'number' ? Math.round(1000 * each) : each)).join();
}

function filmOf(chosen, count) {
  const { split, optionsOf } = start(count);
  split.configure(optionsOf(chosen));
  return film(split);
}

/** The ends of a control's range, or all its choices. */
function valuesOf({ range, choices, initial }, values) {
  if (range) return [derive(range[0], values), derive(range[1], values)];
  return choices ?? (typeof derive(initial, values) === 'boolean' ? [false, true] : ['#ff8800']);
}

test('the playground starts with no options, and an empty address', () => {
  expect([...chosenBy('')]).toEqual([]);
  expect(read('').query).toBe('');
});

test.for([
  'insets=minimap&mergeDistance=300&divider.width=9',
  'layout=auto',
  'rotationOf=headingOf',
  'layout=picture-in-picture',
])("with ?%s, the values of untouched controls are the library's defaults", (query) => {
  const { values } = read(query);
  const stated = chosenBy(query);
  // These stand for leaving an option out. Even black, once stated, takes the white core from lines.
  const isPlaceholder = (name) =>
    ['none', '#000000'].includes(values[name]) || (options[name].zero && !values[name]);
  for (const name of Object.keys(options)) if (!isPlaceholder(name)) stated.set(name, values[name]);
  expect(filmOf(stated)).toBe(filmOf(chosenBy(query)));
});

test.for(Object.keys(presets))("the preset %s gives the library's own", (name) => {
  const chosen = chosenBy(`preset=${name}`);
  const { split, optionsOf } = start();
  const { bounds, rotationOf } = optionsOf(chosen);
  split.configure({ ...presets[name], bounds, rotationOf });
  expect(filmOf(chosen)).toBe(film(split));
  expect(filmOf(chosen)).not.toBe(filmOf(new Map()));
});

test('a new preset replaces what presets set, and keeps the rest', () => {
  const settings = read('preset=racing&follow.lookAhead.x=1&layout=vertical&divider.width=9');
  settings.set('preset', 'platformer');
  expect(settings.query).toBe('preset=platformer&divider.width=9');
});

test('an option that others leave with no effect is left out, but not one that only waits for players', () => {
  expect([...chosenBy('layout=grid&balance=0.5&merge=false&mergeDistance=200').keys()]).toEqual(['layout']);
  expect([...chosenBy('layout=grid&gridOfThree=spare&players=1').keys()]).toEqual(['layout', 'gridOfThree']);
});

test.for([
  'merge=false',
  'players=1',
  'layout=grid',
  'layout=picture-in-picture&merge=true',
  'divider.width=0&merge=false',
])('with ?%s, the library would draw the same whatever a disabled control said', (query) => {
  const { values } = read(query);
  // The library takes a distance as a wish to merge. The panel asks for merge first.
  const disabled = Object.keys(options).filter(
    (name) => unmetNeed(table[name], values) && !name.endsWith('Distance'),
  );
  expect(disabled.length).toBeGreaterThan(0);
  const usual = filmOf(chosenBy(query), values.players);
  const acts = (name) => {
    const other = valuesOf(table[name], values).findLast((value) => value !== values[name]) ?? values[name];
    return filmOf(chosenBy(query).set(name, other), values.players) !== usual;
  };
  expect(disabled.filter(acts)).toEqual([]);
});

test('after any changes, the address restores every value, and the split screen is as a new one would be', () => {
  const names = Object.keys(table).filter((name) => !/\.([3-9]|\d\d)$/.test(name) && name !== 'players');
  const changes = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(7)), { minLength: 20, maxLength: 60 });
  fc.assert(
    fc.property(changes, (list) => {
      const settings = read('');
      const { split, optionsOf } = start();
      let previous = {};
      for (const [name, index] of list) {
        const choices = valuesOf(table[name], settings.values);
        settings.set(name, choices[index % choices.length]);
        const next = optionsOf(chosenOptions(settings.values));
        split.configure(changesBetween(previous, next));
        previous = next;
      }
      const restored = read(settings.query);
      expect(restored.problems).toEqual([]);
      expect(restored.values).toEqual(settings.values);
      expect(film(split)).toBe(filmOf(chosenOptions(restored.values)));
    }),
    { numRuns: 12 },
  );
});

test.for([
  ['zoom=', 'zoom must be a number from 0.25 to 3, not “”.'],
  ['zoom=1e9', 'zoom must be a number from 0.25 to 3, not “1e9”.'],
  ['players=2.5', 'players must be a whole number from 1 to 32, not “2.5”.'],
  ['spotlight=5', 'spotlight must be a whole number from 0 to 4, not “5”.'],
  ['merge=yes', 'merge must be true or false, not “yes”.'],
  ['slots=toString', 'slots must be one of order, position, not “toString”.'],
  ["divider.color=%23ff8800'", "divider.color must be a colour such as #ff8800, not “#ff8800'”."],
  ['__proto__=1', 'There is no setting called “__proto__”.'],
  [`${'long'.repeat(11)}=1`, `There is no setting called “${'long'.repeat(10)}…”.`],
])('?%s is ignored with a reason, and the rest of the address is kept', ([query, problem]) => {
  const settings = read(`${query}&yUp=true`);
  expect(settings.problems).toEqual([problem]);
  expect(settings.query).toBe('yUp=true');
});

test('a number in the address goes to the nearest step of its control', () => {
  expect(read('worldHeight=1e-320&zoom=1.337').query).toBe('zoom=1.35');
});

test('splitDistance is never under mergeDistance', () => {
  expect(read('mergeDistance=300&splitDistance=100').problems).toHaveLength(1);
  const settings = read('mergeDistance=100&splitDistance=200');
  settings.set('mergeDistance', 500);
  expect(settings.values.splitDistance).toBe(500);
});
