import { SplitScreen, SplitScreen3D } from 'couchcam';
import { ViewLabels } from 'couchcam/labels';
import { afterEach, expect, test } from 'vitest';
import { commands, page } from 'vitest/browser';
import { comparePixels, countPixels, insideView, savePicture } from '../support/pixels.js';

const size = { width: 320, height: 200 };

afterEach(() => document.body.replaceChildren());

function make(tag, style, parent = undefined) {
  const element = document.createElement(tag);
  element.style.cssText = style;
  parent?.append(element);
  return element;
}

function setUp() {
  const stage = make('div', 'position: fixed; left: 0; top: 0; background: white', document.body);
  const canvas = Object.assign(make('canvas', 'display: block', stage), size);
  return { stage, canvas, labels: new ViewLabels(canvas) };
}

const block = (color, width = 70, height = 40) =>
  make('div', `width: ${width}px; height: ${height}px; background: ${color}`);

async function screenshot(element) {
  const image = new Image();
  image.src = `data:image/png;base64,${await page.screenshot({ element, save: false })}`;
  await image.decode();
  const context = new OffscreenCanvas(size.width, size.height).getContext('2d');
  context.drawImage(image, 0, 0, size.width, size.height);
  return context.getImageData(0, 0, size.width, size.height);
}

/** Compares each view with what `draw` paints across the whole screen for its camera alone, away from edges. */
async function expectViews(name, stage, frame, draw) {
  const shot = await screenshot(stage);
  await savePicture(`labels-${name}`, shot);
  for (const view of frame.views) {
    const context = new OffscreenCanvas(size.width, size.height).getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, size.width, size.height);
    draw(view, (color, corners) => {
      context.fillStyle = color;
      context.beginPath();
      for (const { x, y } of corners) context.lineTo(x, y);
      context.fill();
    });
    const truth = context.getImageData(0, 0, size.width, size.height);
    const isInside = insideView(frame, view, shot);
    const at = (x, y) => truth.data.subarray(4 * (y * size.width + x), 4 * (y * size.width + x) + 3).join();
    const isFlat = (x, y) =>
      [-1, 1].every((step) => at(x + step, y) === at(x, y) && at(x, y + step) === at(x, y));
    const where = (x, y) => isInside(x, y) && isFlat(x, y);
    expect(comparePixels(shot, truth, { tolerance: 40, where }).different).toBe(0);
  }
  expect(countPixels(shot, (red, green, blue) => red + green + blue < 400)).toBeGreaterThan(3000);
}

const cornersOf = (width, height, toScreen) =>
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => toScreen((x * width) / 2, (y * height) / 2));

const colors = ['#f00', '#00f', '#080'];

test('each view shows the labels that its camera would, cut at slanted dividers and at insets', async () => {
  const { stage, labels } = setUp();
  const players = [
    { x: 0, y: 0 },
    { x: 260, y: 170 },
    { x: -60, y: 330 },
  ];
  const insets = [{ follow: players[1] }, { follow: players[0] }];
  const frame = new SplitScreen({ ...size, players, insets }).update(0);
  expect(frame.views.filter((view) => !view.rectangular)).toHaveLength(3);
  const places = [-120, -20, 80, 180, 280].flatMap((x) =>
    [-40, 40, 120, 200, 280, 360].map((y) => ({ x, y })),
  );
  labels.update(
    frame,
    places.map((position, index) => ({ element: block(colors[index % 3]), position })),
  );
  await expectViews('upright', stage, frame, (view, fill) =>
    places.forEach((place, index) => {
      const at = view.worldToScreen(place);
      fill(
        colors[index % 3],
        cornersOf(70, 40, (x, y) => ({ x: at.x + x, y: at.y + y })),
      );
    }),
  );
});

test('with axes a label zooms and turns with the world, and a higher order covers a lower', async () => {
  const { stage, labels } = setUp();
  const players = [
    { x: 0, y: 0 },
    { x: 300, y: 100 },
  ];
  const frame = new SplitScreen({ ...size, players, zoom: 1.5, rotation: 25 }).update(0);
  const axes = { right: { x: 2, y: 0 }, down: { x: 0.5, y: 1 } };
  labels.update(frame, [
    { element: block('#f00', 200, 20), position: { x: 150, y: 30 }, axes, order: 1 },
    { element: block('#00f'), position: players[0], axes, anchor: { x: 0, y: 0 }, scale: 0.5 },
  ]);
  await expectViews('axes', stage, frame, (view, fill) => {
    const from = (left, top) => (x, y) => view.worldToScreen({ x: left + 2 * x + y / 2, y: top + y });
    fill('#00f', cornersOf(35, 20, from(40, 10)));
    fill('#f00', cornersOf(200, 20, from(150, 30)));
  });
});

test.for(['perspective', 'orthographic'])(
  'under a %s camera, labels lie in the world, and the nearer covers the farther',
  async (projection) => {
    const { stage, labels } = setUp();
    const players = [
      { x: 0, y: 0, z: 0 },
      { x: 30, y: 0, z: 10 },
    ];
    const frame = new SplitScreen3D({ ...size, players, rig: { projection } }).update(0);
    expect(frame.views).toHaveLength(2);
    const axes = { right: { x: 0.1, y: 0, z: 0 }, down: { x: 0, y: 0, z: 0.1 } };
    const floors = players.flatMap((player) => [
      { color: '#00f', position: { ...player, y: 1 } },
      { color: '#f00', position: { ...player, x: player.x + 2 } },
    ]);
    labels.update(
      frame,
      floors.map(({ color, position }) => ({ element: block(color), position, axes })),
    );
    await expectViews(projection, stage, frame, (view, fill) => {
      for (const { color, position: at } of floors.toReversed())
        fill(
          color,
          cornersOf(7, 4, (x, z) => view.worldToScreen({ x: at.x + x, y: at.y, z: at.z + z })),
        );
    });
  },
);

const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
const middleOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Two views side by side, which both show `position`. */
function twoViews() {
  const players = [
    { x: 0, y: 0 },
    { x: 60, y: 0 },
  ];
  const split = new SplitScreen({ ...size, players, layout: 'vertical', merge: false });
  return { split, players, frame: split.update(0), position: { x: 30, y: 0 } };
}

test('a label is single once views have merged, and hidden behind the camera, at NaN or by `visible`', () => {
  const { labels } = setUp();
  const { split, players, frame, position } = twoViews();
  const element = make('b', '');
  const count = (fields, of = frame) => {
    labels.update(of, [{ element, position, ...fields }]);
    return shown('b').length;
  };
  expect(count({})).toBe(2);
  // A 3D transform under a clip is many times slower to draw.
  expect(element.parentElement.style.transform).toMatch(/^matrix\(/);
  expect(count({ visible: (view) => view.players.includes(players[1]) })).toBe(1);
  expect(middleOf(element).x).toBeGreaterThan(160);
  expect([count({ position: { x: NaN, y: 0 } }), count({ position: { x: 5000, y: 0 } })]).toEqual([0, 0]);
  split.configure({ merge: true });
  for (let step = 0; step < 120; step++) split.update(1 / 30);
  expect(count({}, split.frame)).toBe(1);

  const deep = new SplitScreen3D({ ...size, players: [{ x: 0, y: 0, z: 0 }] }).update(0);
  const { position: eye, forward } = deep.views[0].camera;
  const along = (far) => ({
    x: eye.x + far * forward.x,
    y: eye.y + far * forward.y,
    z: eye.z + far * forward.z,
  });
  expect([5, -5].map((far) => count({ position: along(far) }, deep))).toEqual([1, 0]);
});

test('copies follow the element, names stay text, and the element keeps its focus and state', () => {
  const { labels } = setUp();
  const { frame, position } = twoViews();
  const element = make('section', '');
  element.innerHTML =
    '<p>Anna</p><input><input type="radio" name="team" checked><canvas width="2" height="2"></canvas><iframe srcdoc="a" hidden></iframe>';
  const [name, field, radio, icon] = element.children;
  const update = (at = position) => labels.update(frame, [{ element, position: at }]);
  update();
  const copy = shown('section')[1];
  const nameCopy = copy.firstChild;
  field.focus();

  name.textContent = '<img src="data:,">';
  name.style.color = 'red';
  field.value = 'typed';
  icon.getContext('2d').fillRect(0, 0, 2, 2);
  element.append(make('hr', ''));
  update();
  expect(copy.firstChild).toBe(nameCopy);
  expect([nameCopy.textContent, nameCopy.style.color]).toEqual(['<img src="data:,">', 'red']);
  expect(document.querySelector('img')).toBeNull();
  expect([copy.children[1].value, copy.children[1].tabIndex]).toEqual(['typed', -1]);
  expect([radio.checked, copy.children[2].checked]).toEqual([true, true]);
  expect(copy.children[3].getContext('2d').getImageData(0, 0, 1, 1).data[3]).toBe(255);
  expect([copy.children[4].srcdoc, copy.lastChild.localName]).toEqual(['', 'hr']);

  name.remove();
  update();
  expect([...copy.children].map((child) => child.localName)).toEqual([
    'input',
    'input',
    'canvas',
    'iframe',
    'hr',
  ]);
  update({ x: 130, y: 0 });
  expect(middleOf(element).x).toBeGreaterThan(160);
  expect(document.activeElement).toBe(field);
});

test('a click in any view reaches the element once, and other labels let the pointer through', async () => {
  const { canvas, labels } = setUp();
  const { frame, position } = twoViews();
  const element = Object.assign(make('input', 'pointer-events: auto'), { type: 'checkbox' });
  const clicks = [];
  element.addEventListener('click', (event) => clicks.push(event.isTrusted));
  const update = () =>
    labels.update(frame, [
      { element, position },
      { element: block('red'), position: { x: 0, y: 60 } },
    ]);
  update();
  const { x, y, width } = frameElement.getBoundingClientRect();
  for (const at of shown('input').map(middleOf)) {
    await commands.clickAt(x + (at.x * width) / innerWidth, y + (at.y * width) / innerWidth);
    update();
    expect(middleOf(element)).toEqual(at);
  }
  expect([clicks, element.checked]).toEqual([[true, true], false]);

  // As a touch does, with no hover before it.
  shown('input')[1].click();
  update();
  expect([clicks.length, ...shown('input').map((each) => each.checked)]).toEqual([3, true, true]);
  const covered = frame.views[0].worldToScreen({ x: 0, y: 60 });
  expect(document.elementFromPoint(covered.x, covered.y)).toBe(canvas);
});

test('labels lie on the picture of a canvas that is moved, letterboxed and scaled', () => {
  const { stage, canvas, labels } = setUp();
  stage.style.cssText += 'transform: scale(0.5); transform-origin: 0 0; padding: 20px';
  canvas.style.cssText += 'width: 640px; height: 600px; object-fit: contain';
  const frame = new SplitScreen({ ...size, players: [{ x: 0, y: 0 }] }).update(0);
  const element = block('red');
  labels.update(frame, [{ element, position: { x: 10, y: 20 } }]);
  const { x, y, width } = element.getBoundingClientRect();
  expect([x, y, width].map(Math.round)).toEqual([10 + 170 - 35, 60 + 120 - 20, 70]);
});

test('an element that leaves the list leaves the page, and bad input is named and changes nothing', () => {
  const { stage, canvas, labels } = setUp();
  const { frame, position } = twoViews();
  const [first, second] = ['b', 'i'].map((tag) => ({ element: make(tag, ''), position }));
  labels.update(frame, [first, second]);
  labels.update(frame, [second]);
  expect([first.element.parentNode, shown('b').length]).toEqual([null, 0]);

  expect(() => new ViewLabels(undefined)).toThrow('canvas must be a canvas element');
  expect(() => labels.update(undefined, [])).toThrow('frame must be');
  expect(() => labels.update(frame, first)).toThrow('labels must be an array');
  expect(() => labels.update(frame, [{ element: 'Anna', position }])).toThrow(
    'element must be a DOM element',
  );
  expect(() => labels.update(frame, [first, first])).toThrow('that no other label has');
  expect(() => labels.update(frame, [{ element: second.element }])).toThrow('position must be a point');
  expect(shown('i')).toHaveLength(2);

  labels.dispose();
  expect([...stage.children, second.element.parentNode]).toEqual([canvas, null]);
});
