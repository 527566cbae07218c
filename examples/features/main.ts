import type { LayoutName } from 'couchcam';
import { party, play, split } from './game.js';

const features = import.meta.glob('./each/*.ts');
const sources = import.meta.glob<string>('./each/*.ts', { query: '?raw', import: 'default' });
const form = document.querySelector('form')!;
const [feature, layout] = form.querySelectorAll('select');

for (const path of Object.keys(features)) {
  const name = path.slice('./each/'.length, -'.ts'.length);
  feature.add(new Option(name.replaceAll('-', ' '), name));
}
const wanted = new URLSearchParams(location.search);
for (const select of [feature, layout]) {
  select.value = wanted.get(select.name) ?? '';
  if (!select.value) select.selectedIndex = 0;
}
// A new page for each choice, so that no feature has to undo itself.
form.addEventListener('change', () => form.submit());

split.configure({ layout: layout.value as LayoutName });
const path = `./each/${feature.value}.ts`;
await features[path]();
document.querySelector('pre')!.textContent = await sources[path]();

let lastTime: number | undefined;
requestAnimationFrame(function loop(time) {
  play(Math.min((time - (lastTime ?? time)) / 1000, 0.1));
  lastTime = time;
  requestAnimationFrame(loop);
});

// To try things in the console.
Object.assign(window, { split, party, play });
