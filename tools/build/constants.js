import ts from 'typescript';
import { nodesOf } from './nodes.js';

/**
 * Maps each read of a top-level number, or of a number in a top-level record that is only ever read by key, to its
 * value. Bundlers leave most of these as variables.
 */
export function findConstants(program) {
  const checker = program.getTypeChecker();
  const reads = new Map();
  for (const node of nodesOf(program)) {
    if (!ts.isIdentifier(node)) continue;
    const isShorthand = ts.isShorthandPropertyAssignment(node.parent);
    if (!isShorthand && (node.parent.name === node || !ts.isInExpressionContext(node))) continue;
    const symbol = isShorthand
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    const declaration = symbol && ts.skipAlias(symbol, checker).valueDeclaration;
    const isConstant =
      declaration?.initializer && ts.isVariableDeclaration(declaration) && ts.isVarConst(declaration);
    if (isConstant && ts.isSourceFile(declaration.parent.parent.parent))
      reads.set(declaration, [...(reads.get(declaration) ?? []), node]);
  }

  const constants = new Map();
  const isKeyRead = ({ parent }) => ts.isPropertyAccessExpression(parent) && !ts.isAssignmentTarget(parent);
  for (const [declaration, names] of reads) {
    const { initializer } = declaration;
    if (ts.isNumericLiteral(initializer)) {
      for (const name of names) if (name.parent.name !== name) constants.set(name, initializer.text);
    } else if (ts.isObjectLiteralExpression(initializer) && names.every(isKeyRead)) {
      const isNumber = (each) => ts.isPropertyAssignment(each) && ts.isNumericLiteral(each.initializer);
      if (!initializer.properties.every(isNumber)) continue;
      const values = new Map(initializer.properties.map((each) => [each.name.text, each.initializer.text]));
      for (const { parent: read } of names) constants.set(read, values.get(read.name.text));
    }
  }
  return constants;
}
