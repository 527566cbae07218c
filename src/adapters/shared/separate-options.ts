import { type Check, isObject, OTHER_CHOICES, reject, shape } from '../../support/checks.js';

/**
 * Parts an adapter's own options from the core's, and checks its own. Hand `core` to the core, which checks
 * the rest, before keeping `own`: a rejected call then changes nothing.
 */
export function separateOptions<Options extends object, Key extends keyof Options & string>(
  options: Options,
  checks: Readonly<Record<Key, Check>>,
  ...required: NoInfer<Key>[]
): { own: Pick<Options, Key>; core: Omit<Options, Key> } {
  if (!isObject(options) || Array.isArray(options)) reject('options', 'an object', options);
  const own: Record<string, unknown> = {};
  const core: Record<string, unknown> = { [OTHER_CHOICES]: checks };
  for (const [key, value] of Object.entries(options)) (Object.hasOwn(checks, key) ? own : core)[key] = value;
  shape(checks, ...required)(own, 'options');
  return { own: own as Pick<Options, Key>, core: core as Omit<Options, Key> };
}
