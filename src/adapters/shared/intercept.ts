type Method = (...parameters: never[]) => unknown;

/**
 * Sends calls of one object's method through a handler, and returns a function that stops this. Others may wrap
 * the method too, before or after, and the prototype may get it later.
 */
export function intercept<Name extends string, Target extends Record<Name, Method>>(
  target: Target,
  name: Name,
  handler: (original: Target[Name], ...parameters: Parameters<Target[Name]>) => unknown,
): () => void {
  const methods: Partial<Record<Name, Method>> = target;
  const own = Object.hasOwn(target, name) ? target[name] : undefined;
  const original: Method = (...parameters) =>
    (own ?? (Object.getPrototypeOf(target) as Target)[name]).apply(target, parameters);
  let isOn = true;
  const wrapper: Method = (...parameters) =>
    isOn
      ? handler(original as Target[Name], ...(parameters as never[] as Parameters<Target[Name]>))
      : original(...parameters);
  methods[name] = wrapper;
  return () => {
    isOn = false;
    if (target[name] !== wrapper) return;
    if (own) methods[name] = own;
    else delete methods[name];
  };
}
