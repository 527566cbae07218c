import { exec } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repository } from '../../../tools/alias.js';

/** The command for one of the repository's own tools. */
export const tool = (name) => `"${join(repository, 'node_modules/.bin', name)}"`;

// As in a user's shell: `npm run` passes on this repository's settings, and Vitest sets NODE_ENV.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(npm_config_(local_prefix|omit_lock)|NODE_ENV)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

/** Runs a shell command, and returns what it printed. */
export async function run(cwd, command, variables = {}) {
  const { stdout } = await promisify(exec)(command, { cwd, env: { ...env, ...variables } }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}
