import ts from 'typescript';
import { findAliases } from './aliases.js';
import { findConstants } from './constants.js';
import { findInternalProperties } from './properties.js';
import { chooseShortNames } from './short-names.js';

const { factory } = ts;
const isParameterProperty = (node) => ts.isParameterPropertyDeclaration(node, node.parent);

/** A TypeScript transformer for what a game's minifier can't do without the types. */
export function shrink(program, entries) {
  const checker = program.getTypeChecker();
  const properties = findInternalProperties(program, entries);
  const shortNames = chooseShortNames(properties);
  const constants = findConstants(program);
  const aliases = findAliases(program, properties.internal);
  const aliasOf = new Map([...aliases].flatMap(([alias, reads]) => reads.map((read) => [read, alias])));
  const isGone = (node) =>
    aliases.has(node) || (ts.isObjectBindingPattern(node.name) && node.name.elements.every(isGone));
  const wholeOf = (owner) => factory.createIdentifier(`$${owner.pos}`);
  const isRenamed = (name) => properties.internal.has(name);
  const keyFor = (name) =>
    ts.setSourceMapRange(
      factory.createIdentifier(isRenamed(name) ? shortNames.get(properties.internal.get(name)) : name.text),
      name,
    );

  /**
   * Whether a field needs no declaration, since the constructor always sets it. One that holds a number keeps it,
   * because its first value decides how engines store it.
   */
  function isSetByConstructor(field) {
    if (!ts.isPropertyDeclaration(field) || field.initializer || !isRenamed(field.name)) return false;
    const sets = ({ expression }) =>
      expression &&
      ts.isAssignmentExpression(expression) &&
      expression.left.getText() === `this.${field.name.text}`;
    const body = field.parent.members.find(
      (member) => ts.isConstructorDeclaration(member) && member.body,
    )?.body;
    return !mayBeNumber(field) && Boolean(body?.statements.some(sets));
  }
  const mayBeNumber = (node) =>
    checker.isTypeAssignableTo(checker.getNumberType(), checker.getTypeAtLocation(node));

  return (context) => {
    const visitChildren = (node) => ts.visitEachChild(node, visit, context);

    /** A parameter property has one name for a variable and a field, so it is written out. */
    function visitConstructor(node) {
      const fields = node.parameters.filter(isParameterProperty);
      const { modifiers, parameters, body } = visitChildren(node);
      const assignments = fields.map(({ name }) =>
        factory.createExpressionStatement(
          factory.createAssignment(
            factory.createPropertyAccessExpression(factory.createThis(), keyFor(name)),
            factory.createIdentifier(name.text),
          ),
        ),
      );
      const start =
        1 + node.body.statements.findIndex(({ expression }) => expression && ts.isSuperCall(expression));
      const declarations = fields
        .filter((field) => mayBeNumber(field) || !isRenamed(field.name))
        .map(({ name }) => factory.createPropertyDeclaration(undefined, keyFor(name)));
      const constructor = factory.updateConstructorDeclaration(
        node,
        modifiers,
        parameters.map((parameter) => factory.replaceModifiers(parameter, undefined)),
        factory.updateBlock(body, body.statements.toSpliced(start, 0, ...assignments)),
      );
      return [...declarations, constructor];
    }

    function writeOut(alias) {
      if (ts.isVariableDeclaration(alias)) return visit(alias.initializer);
      const owner = alias.parent.parent;
      return factory.createPropertyAccessExpression(
        owner.initializer ? visit(owner.initializer) : wholeOf(owner),
        keyFor(alias.propertyName ?? alias.name),
      );
    }

    function visit(node) {
      if (aliasOf.has(node)) return writeOut(aliasOf.get(node));
      if (ts.isVariableStatement(node) && node.declarationList.declarations.every(isGone)) return undefined;
      if (ts.isVariableDeclaration(node) && !node.initializer && isGone(node))
        return factory.createVariableDeclaration(wholeOf(node));
      if ((ts.isVariableDeclaration(node) || ts.isBindingElement(node)) && isGone(node)) return undefined;
      if (ts.isParameter(node) && isGone(node))
        return factory.createParameterDeclaration(undefined, undefined, wholeOf(node));
      if (constants.has(node))
        return ts.setSourceMapRange(factory.createNumericLiteral(constants.get(node)), node);
      if (isSetByConstructor(node)) return undefined;
      if (ts.isPropertyDeclaration(node) && node.initializer?.getText() === 'undefined')
        return factory.createPropertyDeclaration(node.modifiers, visit(node.name));
      if (ts.isConstructorDeclaration(node) && node.body) return visitConstructor(node);
      if (ts.isShorthandPropertyAssignment(node) && (isRenamed(node.name) || aliasOf.has(node.name)))
        return factory.createPropertyAssignment(
          keyFor(node.name),
          aliasOf.has(node.name) ? visit(node.name) : node.name,
        );
      if (ts.isBindingElement(node) && !node.propertyName && isRenamed(node.name)) {
        const initializer = ts.visitNode(node.initializer, visit);
        return factory.updateBindingElement(node, undefined, keyFor(node.name), node.name, initializer);
      }
      return isRenamed(node) && !ts.isParameter(node.parent) ? keyFor(node) : visitChildren(node);
    }
    return visitChildren;
  };
}
