/** A copy with these would join its original's radio group, be sent with its form, or play its media again. */
const unsharedAttributes = /^(?!img |input src$)\S+ (name|src|srcdoc|data|autofocus)$/;

/** What an element shows that its attributes don't hold. */
const liveState = ['value', 'checked', 'scrollLeft', 'scrollTop'] as const;

/** The node that each node of a copy stands for. */
export const originals = new WeakMap<object, Node>();

/** Makes the children of `copy` look as `sources` do. It changes only what differs, so that CSS animations run on. */
export function mirror(sources: readonly Node[], copy: Node): void {
  sources.forEach((source, index) => {
    let twin = copy.childNodes[index] as Node | undefined;
    if (!twin || originals.get(twin) !== source) originals.set((twin = source.cloneNode()), source);
    if (source.nodeType === Node.ELEMENT_NODE)
      mirrorElement(source as HTMLInputElement, twin as HTMLInputElement);
    else if (twin.nodeValue !== source.nodeValue) twin.nodeValue = source.nodeValue;
    if (twin.parentNode) return;
    copy.childNodes[index]?.remove();
    copy.insertBefore(twin, copy.childNodes[index] ?? null);
  });
  while (copy.childNodes.length > sources.length) copy.lastChild!.remove();
}

function mirrorElement(source: HTMLInputElement, copy: HTMLInputElement): void {
  for (const name of new Set([...source.getAttributeNames(), ...copy.getAttributeNames()])) {
    const value = unsharedAttributes.test(`${source.localName} ${name}`) ? null : source.getAttribute(name);
    if (name === 'tabindex' || value === copy.getAttribute(name)) continue;
    if (value === null) copy.removeAttribute(name);
    // A Content Security Policy may forbid setting it as an attribute.
    else if (name === 'style') copy.style.cssText = value;
    else copy.setAttribute(name, value);
  }
  // The Tab key stops only at the original.
  if (copy.tabIndex >= 0) copy.tabIndex = -1;
  mirror([...source.childNodes], copy);
  for (const key of liveState)
    if (copy[key] !== source[key] && source.type !== 'file') Reflect.set(copy, key, source[key]);
  if (source instanceof HTMLCanvasElement && source.width * source.height > 0) {
    const context = (copy as Element as HTMLCanvasElement).getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    context.drawImage(source, 0, 0);
  }
}
