import * as core from 'couchcam';
import * as presets from 'couchcam/presets';
import { blocksOf, scriptOf } from './manual.js';

/** Runs a page's `ts` blocks, with what they take from the reader's game. Returns the functions that they declare. */
export async function runSnippets(page, headings, given) {
  const script = await scriptOf(headings.flatMap((heading) => blocksOf(`docs/${page}.md`, 'ts', heading)));
  const declared = script.match(/(?<=^(async )?function )\w+/gm) ?? [];
  const scope = { couchcam: { ...core, ...presets }, ...given };
  return new Function(...Object.keys(scope), `${script}\nreturn { ${declared} };`)(...Object.values(scope));
}
