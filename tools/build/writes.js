// Finds what a piece of code may change. It takes a call to reach every function that it could name, so it errs toward
// saying that something may change.
import ts from 'typescript';
import { groupBy, nodesOf } from './nodes.js';

/** Stands for any element of a list. */
export const ELEMENT = '[]';
/** Stands for all that a game's or an engine's code can reach. */
const OUTSIDE = '*';

const isNamed = (node) => ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node);
const isReadonlyField = (node) =>
  !ts.isTypeElement(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Readonly;

/** `internal` maps the name of each internal property to its group. A field is such a group, or else a public name. */
export function findWrites(program, internal) {
  const checker = program.getTypeChecker();
  const nodes = nodesOf(program);
  const fieldNamed = (name) => internal.get(name) ?? name.text;
  const named = nodes.filter(isNamed);
  const functions = groupBy(named, ({ name }) => fieldNamed(name));
  const bodies = groupBy(nodes, (node) => ts.findAncestor(node, isNamed));

  function assignedBy(node) {
    if (!ts.isAccessExpression(node) || !ts.isAssignmentTarget(node)) return [];
    if (ts.isPropertyAccessExpression(node)) return [fieldNamed(node.name)];
    return [
      checker.getTypeAtLocation(node.argumentExpression).flags & ts.TypeFlags.NumberLike ? ELEMENT : OUTSIDE,
    ];
  }
  const copiedBy = (node) =>
    ts.isCallExpression(node) &&
    node.expression.getText() === 'Object.assign' &&
    !ts.isNewExpression(node.arguments[0])
      ? checker
          .getTypeAtLocation(node.arguments[0])
          .getProperties()
          .flatMap(({ declarations = [] }) =>
            declarations.filter(({ name }) => name).map(({ name }) => fieldNamed(name)),
          )
      : [];
  const directWrites = new Map(nodes.map((node) => [node, [...assignedBy(node), ...copiedBy(node)]]));
  const assigned = new Set(['length', ...[...directWrites.values()].flat()]);
  const isInternal = (node) => ts.isFunctionDeclaration(node) || internal.has(node.name);
  const isInCallback = (node) => ts.findAncestor(node, ts.isArrowFunction);

  /** The fields that a node may change, itself or through all that it calls. */
  function writesOf(node, seen, skipsPublic = false) {
    const direct = directWrites.get(node) ?? [];
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return direct;
    if (/^(Math|Number)\./.test(node.expression.getText())) return [];
    const { declaration } = checker.getResolvedSignature(node);
    const isBuiltIn = declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile());
    const takesCode = node.arguments?.some(
      (each) => checker.getTypeAtLocation(each).getCallSignatures().length > 0,
    );
    if (isBuiltIn && !takesCode) return [...direct, ELEMENT, 'length'];
    const isOurs = declaration?.name && !declaration.getSourceFile().isDeclarationFile;
    const callees = isOurs && functions.get(fieldNamed(node.expression.name ?? node.expression));
    if (!callees || (skipsPublic && !callees.some(isInternal))) return [OUTSIDE];
    return callees
      .filter((callee) => !seen.has(callee) && seen.add(callee))
      .flatMap((callee) => bodies.get(callee).flatMap((each) => writesOf(each, seen, skipsPublic)));
  }
  /** What our own callbacks change can be reached from outside too. They make no public call in the middle of another. */
  const reached = new Set();
  const exposed = new Set(nodes.filter(isInCallback).flatMap((node) => writesOf(node, reached, true)));
  const known = new Map();

  return {
    /** The fields that reading a property depends on: none, if it is set only as its object is made. */
    sourcesOf(name, { declarations = [] } = {}) {
      const isFixed = declarations.length > 0 && declarations.every(isReadonlyField);
      return isFixed || !assigned.has(fieldNamed(name)) ? [] : [fieldNamed(name)];
    },
    mayWrite(node, field) {
      if (!known.has(node)) known.set(node, new Set(writesOf(node, new Set())));
      const isExposed = typeof field === 'string' || exposed.has(field);
      return known.get(node).has(field) || (isExposed && known.get(node).has(OUTSIDE));
    },
  };
}
