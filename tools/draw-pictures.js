// Draws the manual's pictures from the library's own frames.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { alias, repository } from './alias.js';

const { module } = await runnerImport(join(repository, 'docs/.vitepress/figures/stills.ts'), {
  resolve: { alias },
});
for (const [name, svg] of Object.entries(module.stills)) {
  writeFileSync(join(repository, `docs/pictures/${name}.svg`), `${svg}\n`);
}
