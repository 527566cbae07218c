// Finds the local names that only stand for a field or a sum, so that the build can write that in their place. The
// repeats that this makes compress better than the names did.
import ts from 'typescript';
import { groupBy, nodesOf } from './nodes.js';
import { ELEMENT, findWrites } from './writes.js';

const isLoop = (node) => ts.isIterationStatement(node, false);
const isMath = (node) => ts.isPropertyAccessExpression(node) && node.expression.getText() === 'Math';
const isPath = (node) =>
  ts.isPropertyAccessExpression(node) || ts.isAsExpression(node)
    ? isPath(node.expression)
    : ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword;
const isOperation = (node) =>
  ts.isToken(node) ||
  ts.isAsExpression(node) ||
  ts.isTypeOfExpression(node) ||
  ts.isParenthesizedExpression(node) ||
  ts.isConditionalExpression(node) ||
  ts.isElementAccessExpression(node) ||
  ts.isBinaryExpression(node) ||
  ts.isPrefixUnaryExpression(node) ||
  (ts.isCallExpression(node) && isMath(node.expression));
const isRead = (node) =>
  ts.isIdentifier(node) &&
  (node.parent.name === node
    ? ts.isShorthandPropertyAssignment(node.parent)
    : ts.isInExpressionContext(node));

function within(root) {
  const nodes = [root];
  for (const node of nodes)
    node.forEachChild((child) => void (ts.isPartOfTypeNode(child) || nodes.push(child)));
  return nodes;
}

/** Maps each declaration that can go, a constant or an element of a pattern, to the identifiers that read it. */
export function findAliases(program, internal) {
  const checker = program.getTypeChecker();
  const writes = findWrites(program, internal);
  const declarationOf = (name) =>
    (ts.isShorthandPropertyAssignment(name.parent)
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name)
    )?.valueDeclaration;
  const uses = groupBy(nodesOf(program).filter(isRead), declarationOf);
  const propertyOf = (owner, name) => checker.getTypeAtLocation(owner).getProperty(name.text);

  /** A getter, or a property of an engine's object, may do anything. */
  const isField = (owner, name) =>
    name.text === 'length' ||
    propertyOf(owner, name)?.declarations?.every(
      (node) => !node.getSourceFile().isDeclarationFile && !ts.isFunctionLike(node),
    );
  const isPure = (expression) =>
    within(expression).every(
      (node) =>
        !ts.isAssignmentTarget(node) &&
        (ts.isPropertyAccessExpression(node)
          ? isMath(node) || isField(node.expression, node.name)
          : isOperation(node)),
    );

  const aliases = new Map();
  /** For each alias, the `fields` and the `variables` that it depends on, with other aliases written out. */
  const inputs = new Map();
  function inputsOf(expression) {
    const found = { fields: [], variables: [] };
    for (const node of expression ? within(expression) : []) {
      if (ts.isElementAccessExpression(node)) found.fields.push(ELEMENT);
      if (ts.isPropertyAccessExpression(node))
        found.fields.push(...writes.sourcesOf(node.name, propertyOf(node.expression, node.name)));
      if (!isRead(node)) continue;
      const { fields = [], variables = [node] } = inputs.get(declarationOf(node)) ?? {};
      found.fields.push(...fields);
      found.variables.push(...variables);
    }
    return found;
  }

  /** Whether an expression would give the same at a `use` of its alias as it does where that is declared. */
  function isSameAt(use, declaration, { fields, variables }) {
    const owner = ts.getContainingFunction(declaration);
    const assignments = variables.flatMap((name) =>
      uses.get(declarationOf(name)).filter(ts.isAssignmentTarget),
    );
    const isShadowed = (name) =>
      checker.resolveName(name.text, use, ts.SymbolFlags.Value, false)?.valueDeclaration !==
      declarationOf(name);
    if (ts.isAssignmentTarget(use) || variables.some(isShadowed)) return false;
    if (assignments.some((node) => ts.getContainingFunction(node) !== owner)) return false;
    // A callback may run at any time.
    if (ts.getContainingFunction(use) !== owner)
      return fields.length + assignments.length === 0 && ts.isArrowFunction(ts.getContainingFunction(use));
    let { end } = use;
    for (let node = use; node.pos > declaration.pos; node = node.parent) if (isLoop(node)) end = node.end;
    const isBetween = (node) => node.pos >= declaration.end && node.end <= end;
    const mayChange = (node) => isBetween(node) && fields.some((field) => writes.mayWrite(node, field));
    return !assignments.some(isBetween) && !within(owner).some(mayChange);
  }

  /** Only a path of fields is cheap enough to repeat. */
  function consider(declaration, initializer, fields = []) {
    const reads = uses.get(declaration) ?? [];
    const scopeOf = (node) => ts.findAncestor(node, (each) => isLoop(each) || ts.isFunctionLike(each));
    const isOnce = reads.length === 1 && scopeOf(reads[0]) === scopeOf(declaration);
    if (initializer && !(isPure(initializer) && (isPath(initializer) || isOnce))) return;
    const found = inputsOf(initializer);
    found.fields.push(...fields);
    if (!reads.every((use) => isSameAt(use, declaration, found))) return;
    aliases.set(declaration, reads);
    inputs.set(declaration, found);
  }

  for (const node of nodesOf(program)) {
    const { name, initializer } = node;
    const isConstant = ts.isVariableDeclaration(node) && ts.isVarConst(node);
    const isParameter = ts.isParameter(node) && !initializer && !ts.isConstructorDeclaration(node.parent);
    if (!(isConstant || isParameter) || !ts.getContainingFunction(node)?.body) continue;
    if (ts.isIdentifier(name) && initializer) consider(node, initializer);
    if (!ts.isObjectBindingPattern(name) || name.elements.some((element) => element.dotDotDotToken)) continue;
    for (const element of name.elements) {
      const key = element.propertyName ?? element.name;
      if (ts.isIdentifier(element.name) && !element.initializer && isField(name, key))
        consider(element, initializer, writes.sourcesOf(key, propertyOf(name, key)));
    }
    // The pattern of a parameter or a loop goes whole or not at all, and so does one that is not of a path.
    const isWhole = name.elements.every((element) => aliases.has(element));
    if (initializer ? !isPath(initializer) && name.elements.length > 1 : !isWhole)
      for (const map of [aliases, inputs]) for (const element of name.elements) map.delete(element);
  }
  return aliases;
}
