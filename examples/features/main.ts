import type { LayoutName } from 'couchcam';
import { loop } from '../shared/loop.js';
import { reportAddress } from '../shared/notice.js';
import { Settings } from '../shared/settings.js';
import { party, play, split } from './game.js';

/** A feature that needs certain layouts names them. */
const features = import.meta.glob<{ layouts?: string[] }>('./each/*.ts');
const sources = import.meta.glob<string>('./each/*.ts', { query: '?raw', import: 'default' });
const names = Object.keys(features).map((path) => path.slice('./each/'.length, -'.ts'.length));
const allLayouts = ['voronoi', 'grid', 'picture-in-picture'];

const { values, problems } = new Settings(
  { feature: { initial: names[0], choices: names }, layout: { initial: allLayouts[0], choices: allLayouts } },
  location.search,
);
reportAddress(problems);

const path = `./each/${values.feature}.ts`;
const [{ layouts = allLayouts }, source] = await Promise.all([features[path](), sources[path]()]);
const layout = layouts.find((name) => name === values.layout) ?? layouts[0];
split.configure({ layout: layout as LayoutName });

// A feature's opening comment says what to look for, and what to do.
const [comment] = /^(\/\/.*\n)+/.exec(source)!;
document.getElementById('instructions')!.textContent = comment.replaceAll(/^\/\/ /gm, '');
document.querySelector('pre')!.textContent = source.slice(comment.length);

const form = document.querySelector('form')!;
const [featureMenu, layoutMenu] = form.querySelectorAll('select');
for (const name of names)
  featureMenu.add(new Option(name.replaceAll('-', ' '), name, name === values.feature));
for (const name of allLayouts)
  layoutMenu.add(
    Object.assign(new Option(name, name, name === layout), { disabled: !layouts.includes(name) }),
  );
form.reset();
// A new page for each choice, so that no feature has to undo itself.
form.addEventListener('change', () => form.submit());
// Back may bring this page out of the browser's cache, with the choice that led away from it still in its menu.
addEventListener('pageshow', () => form.reset());

loop(play);

// To try things in the console.
Object.assign(window, { split, party, play });
