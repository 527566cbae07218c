import ts from 'typescript';

// In the order of their frequency in minified code, which is the order in which gzip stores them most briefly.
const letters = [...'teisnorhacflmpduygxwMbvSkzPTCOARDILEFjBNVWqHGUKYXZJQ_$'];
const candidates = [...letters, ...letters.flatMap((first) => letters.map((second) => first + second))];

/** Maps each internal property to a short name, the commonest first. Two that never meet on one object may share it. */
export function chooseShortNames({ internal, shapes }) {
  const counts = new Map();
  for (const property of internal.values()) counts.set(property, (counts.get(property) ?? 0) + 1);
  const where = (holds) =>
    [...internal].filter(([{ parent }]) => holds(parent)).map(([, property]) => property);

  // Literals with the same keys share a hidden class, which boxes its numbers once any of them holds something else.
  const firstKeys = where(
    (node) => ts.isObjectLiteralExpression(node.parent) && node.parent.properties[0] === node,
  );
  const everything = shapes.flat();
  const rivals = new Map([...counts.keys()].map((property) => [property, new Set()]));
  for (const shape of [...shapes, [...firstKeys, ...'abx']])
    for (const property of shape)
      if (rivals.has(property)) for (const other of shape) rivals.get(property).add(other);
  // An optional property may be looked for on any object.
  for (const property of where((node) => ts.isTypeElement(node) && node.questionToken)) {
    rivals.set(property, new Set([...everything, ...counts.keys()]));
    for (const others of rivals.values()) others.add(property);
  }

  const shortNames = new Map();
  for (const [property] of [...counts].toSorted(([, a], [, b]) => b - a)) {
    const taken = new Set([...rivals.get(property)].map((other) => shortNames.get(other) ?? other));
    shortNames.set(
      property,
      candidates.find((name) => !taken.has(name)),
    );
  }
  return shortNames;
}
