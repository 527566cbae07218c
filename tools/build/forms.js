// Transformers that write the same JavaScript in a form that minifies better.
import { dirname, relative } from 'node:path';
import ts from 'typescript';

const { factory } = ts;

const isAsync = ({ kind }) => kind === ts.SyntaxKind.AsyncKeyword;

/** The statement that gives a declaration's name to a value. */
function constant(node, value) {
  const declaration = factory.createVariableDeclaration(
    node.name,
    undefined,
    undefined,
    ts.setSourceMapRange(value, node),
  );
  return factory.createVariableStatement(
    node.modifiers,
    factory.createVariableDeclarationList([declaration], ts.NodeFlags.Const),
  );
}

/** A class statement also declares its name within itself, which takes a minifier's best letter from every method. */
export const classesAsExpressions = () => (file) => {
  const convert = (node) => {
    if (!ts.isClassDeclaration(node) || node.members.some(ts.isStatic)) return node;
    const value = factory.createClassExpression(
      undefined,
      undefined,
      undefined,
      node.heritageClauses,
      node.members,
    );
    return constant(node, value);
  };
  return factory.updateSourceFile(file, file.statements.map(convert));
};

const commonMath = ['abs', 'max', 'min', 'sqrt', 'sin', 'cos', 'exp', 'round'];

/** The text of the module that `mathFromModule` imports. */
export const mathModule = commonMath.map((name) => `export const Math_${name} = Math.${name};\n`).join('');

/** A minifier can shorten an import, but not `Math.max`. `path` is where the module would be among the sources. */
export const mathFromModule = (path) => (context) => (file) => {
  // Adapters make too few of these calls to gain from it.
  if (relative(dirname(path), file.fileName).startsWith('adapter')) return file;
  const names = new Set();
  function visit(node) {
    const isMath = ts.isPropertyAccessExpression(node) && node.expression.text === 'Math';
    if (!isMath || !commonMath.includes(node.name.text)) return ts.visitEachChild(node, visit, context);
    names.add(`Math_${node.name.text}`);
    return ts.setSourceMapRange(factory.createIdentifier(`Math_${node.name.text}`), node);
  }
  const { statements } = visit(file);
  if (names.size === 0) return file;
  const specifiers = [...names].map((name) =>
    factory.createImportSpecifier(false, undefined, factory.createIdentifier(name)),
  );
  const imported = factory.createImportDeclaration(
    undefined,
    factory.createImportClause(undefined, undefined, factory.createNamedImports(specifiers)),
    factory.createStringLiteral(`./${relative(dirname(file.fileName), path).replaceAll('\\', '/')}`),
  );
  return factory.updateSourceFile(file, [imported, ...statements]);
};

/** An arrow is shorter than a function declaration. It is not hoisted, so it moves up to follow the imports. */
export const functionsAsArrows = () => (file) => {
  const isPlain = (node) =>
    ts.isFunctionDeclaration(node) && !node.asteriskToken && !node.modifiers?.some(isAsync);
  const arrows = file.statements.filter(isPlain).map((node) => {
    const arrow = factory.createArrowFunction(
      undefined,
      undefined,
      node.parameters,
      undefined,
      undefined,
      node.body,
    );
    return constant(node, arrow);
  });
  const imports = file.statements.filter(ts.isImportDeclaration);
  const rest = file.statements.filter((node) => !isPlain(node) && !imports.includes(node));
  return factory.updateSourceFile(file, [...imports, ...arrows, ...rest]);
};
