import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repository } from '../../../tools/alias.js';
import { run } from './run.js';

/**
 * Packs a copy of the working tree once for all tests, so that changes not yet committed are tested too.
 * With `REUSE_BUILD=1` it packs the last build, and makes no new one.
 */
export default async function pack({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'couchcam-'));
  const source = join(scratch, 'source');
  const files = await run(repository, 'git ls-files -z --cached --others --exclude-standard');
  for (const file of files.split('\0')) {
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(source, file));
  }
  await run(source, 'git init && git add --all');
  await run(
    source,
    'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m copy',
  );
  symlinkSync(join(repository, 'node_modules'), join(source, 'node_modules'), 'junction');
  const reuses = Boolean(process.env.REUSE_BUILD);
  if (reuses) cpSync(join(repository, 'dist'), join(source, 'dist'), { recursive: true });
  const printed = await run(source, `npm pack --silent --ignore-scripts=${reuses}`);
  const tarball = join(source, printed.split('\n').at(-1));
  provide('packed', { scratch, source, tarball });
  return () => rmSync(scratch, { recursive: true, force: true });
}
