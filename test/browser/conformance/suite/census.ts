import { onTestFinished } from 'vitest';

const graphicsKinds = ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'VertexArray', 'Program'];

/** Not `vi.spyOn`, whose record of calls would keep alive what they were given. */
function afterEachCall(owner, method, note) {
  const original = owner[method];
  owner[method] = function (...parameters) {
    const result = original.apply(this, parameters);
    note(this, parameters, result);
    return result;
  };
  onTestFinished(() => void (owner[method] = original));
}

/**
 * Counts, beneath any engine, the WebGL objects and DOM listeners that are made from now on and not yet given up.
 * Returns a function that takes the count. Objects of a `collected` kind are given up by letting go of them.
 */
export function startCensus(collected = []) {
  const live = Object.fromEntries(graphicsKinds.map((kind) => [kind, new Set()]));
  const hold = (kind, made) => live[kind].add(collected.includes(kind) ? new WeakRef(made) : made);
  const count = (kind) => (collected.includes(kind) ? countSurvivors([...live[kind]]) : live[kind].size);
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const kind of graphicsKinds.filter((each) => `create${each}` in prototype)) {
      afterEachCall(prototype, `create${kind}`, (_gl, _parameters, made) => hold(kind, made));
      afterEachCall(prototype, `delete${kind}`, (_gl, [gone]) => live[kind].delete(gone));
    }
  }
  let listeners = [];
  const forget = (target, [type, listener]) => {
    listeners = listeners.filter(
      (old) => old.target !== target || old.type !== type || old.listener !== listener,
    );
  };
  afterEachCall(EventTarget.prototype, 'removeEventListener', forget);
  afterEachCall(EventTarget.prototype, 'addEventListener', (target, [type, listener, options]) => {
    forget(target, [type, listener]);
    if (target === window || target instanceof Node) listeners.push({ target, type, listener, options });
  });
  return async () => ({
    ...Object.fromEntries(await Promise.all(graphicsKinds.map(async (kind) => [kind, await count(kind)]))),
    listeners: listeners.filter(({ options }) => !options?.signal?.aborted).length,
  });
}

/** How many of these weakly held things something still keeps alive. */
export async function countSurvivors(references) {
  // Firefox has the standard call, and Chromium has V8's.
  await (globalThis.TestUtils ? TestUtils.gc() : gc({ type: 'major', execution: 'async' }));
  return references.filter((reference) => reference.deref()).length;
}
