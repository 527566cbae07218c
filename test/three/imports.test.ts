import { build } from 'vite';
import { expect, test } from 'vitest';

test('couchcam/three imports three alone, and neither three/webgpu nor any composer', async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'src/adapters/three/index.ts', formats: ['es'] },
      rolldownOptions: { external: [/^(three|postprocessing)\b/] },
    },
  });
  expect(output.flatMap((chunk) => [...chunk.imports, ...chunk.dynamicImports])).toEqual(['three']);
});
