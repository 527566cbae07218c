// Finds the properties that only couchcam's own code can name. Declarations that may describe the same property of
// the same object form a group, and a group is pinned to its name if anything outside can see it.
import ts from 'typescript';
import { nodesOf } from './nodes.js';

const { Any, Unknown, NonPrimitive, Never, Object: ObjectFlag, Instantiable } = ts.TypeFlags;

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
const isForeign = (symbol) => symbol?.declarations?.some((node) => !isOurs(node)) ?? false;
const isForeignType = (type) => isForeign(type.symbol) && !(type.objectFlags & ts.ObjectFlags.Mapped);
const isMember = (node) => ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent);
const isOfOurClass = (symbol) => symbol.declarations?.some((node) => isOurs(node) && isMember(node));
const isDefinition = (node) => isMember(node) || ts.isObjectLiteralElement(node);
const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private ||
  (node.name && ts.isPrivateIdentifier(node.name)) ||
  ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
const uncast = (node) =>
  ts.isAsExpression(node) || ts.isParenthesizedExpression(node) ? uncast(node.expression) : node;

/** Whether a value goes straight into a pattern, which TypeScript takes to want `any`. */
const isUnpacked = ({ parent }) =>
  ts.isVariableDeclaration(parent)
    ? !parent.type && ts.isBindingPattern(parent.name)
    : (ts.isArrayLiteralExpression(parent) ||
        ts.isConditionalExpression(parent) ||
        ts.isBinaryExpression(parent)) &&
      isUnpacked(parent);

/** Calls `visit` once for each value, so that a walk through recursive types ends. */
function once(visit) {
  const seen = new Set();
  return (value) => seen.has(value) || (seen.add(value), visit(value));
}

/**
 * Returns `internal`, which maps each identifier that may be renamed to its group, and `shapes`, which lists the
 * groups and the pinned names that one object may have together. `entries` are the package's public files.
 */
export function findInternalProperties(program, entries) {
  const checker = program.getTypeChecker();
  const typeAt = (node) => checker.getTypeAtLocation(node);
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
  const signaturesOf = (type) => [...type.getCallSignatures(), ...type.getConstructSignatures()];
  const argumentsOf = (type) =>
    type.objectFlags & ts.ObjectFlags.Reference
      ? checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
      : [];

  /** The members of a union or intersection. A type parameter stands for its constraint. */
  function partsOf(type) {
    const known = type?.flags & Instantiable ? checker.getBaseConstraintOfType(type) : type;
    if (!known || known.flags & Instantiable) return [];
    return known.isUnionOrIntersection() ? known.types.flatMap(partsOf) : [known];
  }
  const objectsIn = (type) => partsOf(type).filter(({ flags }) => flags & ObjectFlag);
  const isShapeless = (type) =>
    type.flags & (Any | Unknown | NonPrimitive) || checker.isEmptyAnonymousObjectType(type);

  const outside = {};
  const parents = new Map();
  const groupOf = (node) => (parents.has(node) ? groupOf(parents.get(node)) : node);
  function join(...nodes) {
    const groups = new Set(
      nodes.map((node) => (node === outside || !isOurs(node) ? outside : groupOf(node))),
    );
    const [root] = groups.has(outside) ? [outside] : groups;
    for (const group of groups) if (group !== root) parents.set(group, root);
  }
  const declarationsOf = (symbol) => (symbol.declarations?.length ? symbol.declarations : [outside]);
  const pin = (symbol) => join(outside, ...declarationsOf(symbol));
  const pinnedNames = new Set(['constructor', 'then', 'toJSON', 'toString', 'valueOf']);

  /** Makes a function that pins all that can be reached from a type. */
  function pinner({ entersClasses }) {
    const pinObject = once((type) => {
      for (const each of [...argumentsOf(type), ...(type.aliasTypeArguments ?? [])]) pinAll(each);
      if (isForeignType(type)) return;
      for (const index of checker.getIndexInfosOfType(type)) pinAll(index.type);
      for (const property of type.getProperties()) {
        if (isOfOurClass(property) && !entersClasses) continue;
        // Hidden members are pinned too: a short name could collide with a field of a game's subclass.
        pin(property);
        if (!isForeign(property) && !property.declarations?.some(isHidden)) pinAll(typeOf(property));
      }
      for (const signature of signaturesOf(type)) {
        if (signature.declaration && isHidden(signature.declaration)) continue;
        for (const each of [signature.getReturnType(), ...signature.parameters.map(typeOf)]) pinAll(each);
      }
    });
    const pinAll = (type) => objectsIn(type).forEach(pinObject);
    return pinAll;
  }
  const pinPublic = pinner({ entersClasses: true });
  // An instance of an internal class comes only from its constructor, and goes out only as a token.
  const pinData = pinner({ entersClasses: false });
  function pinKeys(type) {
    for (const part of objectsIn(type)) if (!isForeignType(part)) part.getProperties().forEach(pin);
    pinData(type);
  }

  const wordsOf = (type) =>
    partsOf(type).flatMap((part) => (part.isStringLiteral() ? part.value.split('.') : []));
  /** Pins the properties of `owner` that a string of the type `key` may name. */
  function pinNamed(key, owner) {
    if (partsOf(key).some(({ flags }) => flags & ts.TypeFlags.String)) pinKeys(owner);
    for (const name of wordsOf(key)) {
      const found = objectsIn(owner).flatMap((part) => part.getProperty(name) ?? []);
      found.forEach(pin);
      if (partsOf(owner).some(isShapeless)) pinnedNames.add(name);
    }
  }

  /** For each type, the types as which its values are used. */
  const flows = new Map();
  const pending = [];
  /** Pairs of types, where all properties of the first are copied to the second. */
  const copies = [];
  function flow(source, target) {
    if (!source || !target || source === target) return;
    if (!flows.has(source)) flows.set(source, new Set());
    if (flows.get(source).has(target)) return;
    flows.get(source).add(target);
    pending.push([source, target]);
  }

  function match(source, target) {
    if (partsOf(source).some(({ flags }) => flags & (Any | Unknown | NonPrimitive))) pinData(target);
    if (target.flags & Any) pinKeys(source);
    else if (partsOf(target).some(isShapeless)) pinData(source);
    for (const from of objectsIn(source))
      for (const to of objectsIn(target)) if (from !== to) matchObjects(from, to);
  }

  function matchObjects(from, to) {
    const toArguments = argumentsOf(to);
    for (const [index, each] of argumentsOf(from).entries()) flow(each, toArguments[index]);
    if (toArguments.length > 0 && from.target === to.target) return;
    flow(from.getNumberIndexType(), to.getNumberIndexType());
    flow(from.getStringIndexType(), to.getStringIndexType());
    if (to.getStringIndexType() && !from.getStringIndexType()) pinKeys(from);
    // An engine may read more than its types say, and may have more.
    if (isForeignType(to) && !isForeignType(from))
      for (const each of from.getProperties()) if (!isOfOurClass(each)) pin(each);
    for (const wanted of to.getProperties()) {
      const given = from.getProperty(wanted.name);
      if (!given && (isForeignType(from) || from.getStringIndexType()) && !isOfOurClass(wanted)) pin(wanted);
      if (!given || (isForeign(given) && isForeign(wanted))) continue;
      join(...declarationsOf(given), ...declarationsOf(wanted));
      flow(typeOf(given), typeOf(wanted));
    }
    for (const given of signaturesOf(from))
      for (const wanted of signaturesOf(to)) matchSignatures(given, wanted);
  }

  function matchSignatures(given, wanted) {
    flow(given.getReturnType(), wanted.getReturnType());
    for (const index of given.parameters.keys())
      if (index < wanted.parameters.length || ts.hasRestParameter(wanted.declaration ?? { parameters: [] }))
        flow(wanted.getTypeParameterAtPosition(index), given.getTypeParameterAtPosition(index));
  }

  function followCall(node) {
    const { declaration } = checker.getResolvedSignature(node);
    const types = (node.arguments ?? []).map(typeAt);
    // A string may be a key of another argument, or of what a generic object holds.
    const receivers = ts.isPropertyAccessExpression(node.expression)
      ? objectsIn(typeAt(node.expression.expression))
      : [];
    for (const name of [...types, ...types.map((type) => type.getNumberIndexType())].flatMap(wordsOf))
      for (const owner of [...types, ...receivers.flatMap(argumentsOf)].flatMap(objectsIn))
        if (owner.getProperty(name)) pin(owner.getProperty(name));
    if (node.expression.getText() === 'Object.assign') {
      for (const source of types.slice(1)) {
        flow(source, types[0]);
        copies.push([source, types[0]]);
        for (const { name } of objectsIn(source).flatMap((type) => type.getProperties()))
          if (!checker.getApparentType(types[0]).getProperty(name)) pinKeys(source);
      }
    } else if (/^(Object|Reflect|JSON)\./.test(node.expression.getText())) {
      types.forEach(pinKeys);
    } else if (declaration?.parameters && isOurs(declaration)) {
      for (const [index, wanted] of declaration.parameters.map(typeAt).entries()) {
        const shapes = objectsIn(wanted);
        if (wanted.flags & Unknown) pinKeys(types[index]);
        // The body of a generic function sees its arguments as their constraints.
        else if (shapes.length > 0 && !shapes.some(isShapeless)) flow(types[index], wanted);
      }
    }
  }

  function followExpression(node) {
    const { parent } = node;
    const type = typeAt(node);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) followCall(node);
    if (ts.isAsExpression(node) && !ts.isAsExpression(parent)) {
      const source = typeAt(uncast(node));
      flow(source, type);
      if (type.flags & Never) pinData(source);
      else if (!checker.isTypeAssignableTo(source, type)) pinData(type);
    }
    if (ts.isAsExpression(parent) || ts.isParenthesizedExpression(parent)) return;
    if (ts.isForInStatement(parent)) pinKeys(type);
    if (ts.isElementAccessExpression(node))
      pinNamed(typeAt(node.argumentExpression), typeAt(node.expression));
    if (ts.isComputedPropertyName(parent)) {
      // The key of a literal that is meant for an engine names none of our properties.
      const owner = parent.parent.parent;
      const wanted = ts.isObjectLiteralExpression(owner) ? checker.getContextualType(owner) : undefined;
      for (const name of wordsOf(type)) if (!isForeign(wanted?.getProperty(name))) pinnedNames.add(name);
    }
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword)
      pinNamed(typeAt(node.left), typeAt(node.right));
    // Where TypeScript infers one type for several values, it may keep only the most general.
    if (ts.isConditionalExpression(parent) ? parent.condition !== node : ts.isBinaryExpression(parent))
      flow(type, typeAt(parent));
    if (ts.isSpreadAssignment(parent)) {
      flow(type, typeAt(parent.parent));
      copies.push([type, typeAt(parent.parent)]);
    }
    if (ts.isArrayLiteralExpression(parent) && !checker.isTupleType(typeAt(parent)))
      flow(type, typeAt(parent).getNumberIndexType());
    if (ts.isReturnStatement(parent))
      flow(
        type,
        checker.getSignatureFromDeclaration(ts.findAncestor(node, ts.isFunctionLike)).getReturnType(),
      );
    const isAssigned = ts.isCallExpression(parent) && parent.expression.getText() === 'Object.assign';
    const collection = parent.arguments?.[0] === node && parent.expression.expression;
    const isWeakKey = collection && /^Weak(Map|Set)$/.test(typeAt(collection).symbol?.name);
    if (!isUnpacked(node) && !isAssigned && !isWeakKey) flow(type, checker.getContextualType(node));
  }

  function followType(node) {
    if (ts.isHeritageClause(node))
      for (const base of node.types) {
        const own = checker.getDeclaredTypeOfSymbol(node.parent.symbol);
        flow(own, typeAt(base));
        if (objectsIn(typeAt(base)).some(isForeignType)) pinKeys(own);
      }
    if (ts.isIntersectionTypeNode(node) && objectsIn(typeAt(node)).some(isForeignType)) pinData(typeAt(node));
    if (ts.isTypePredicateNode(node) && node.type) pinData(typeAt(node.type));
    if (ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node)) {
      const { aliasSymbol, symbol = aliasSymbol } = typeAt(node);
      const parameters = (aliasSymbol ?? symbol)?.declarations?.[0].typeParameters ?? [];
      for (const [index, argument] of node.typeArguments?.entries() ?? []) {
        const constraint = parameters[index]?.constraint && typeAt(parameters[index].constraint);
        if (constraint && !isShapeless(constraint)) flow(typeAt(argument), constraint);
      }
    }
  }

  /** Each identifier that names a property, with one of that property's declarations. */
  const declared = new Map();
  const used = new Map();
  function use(name, symbol) {
    if (!ts.isIdentifier(name)) return;
    // What flows into `any` or into a dictionary is pinned on its way in.
    if (!symbol?.declarations?.length || !(symbol.flags & ts.SymbolFlags.ClassMember)) return;
    join(...symbol.declarations);
    used.set(name, symbol.declarations[0]);
  }

  function collectNames(node) {
    if (node.parent.name === node && ts.isStringLiteralLike(node)) pinnedNames.add(node.text);
    if (node.parent.propertyName === node && ts.isStringLiteralLike(node)) pinnedNames.add(node.text);
    if (ts.isPropertyAccessExpression(node)) use(node.name, checker.getSymbolAtLocation(node.name));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
      const name = node.propertyName ?? node.name;
      const owner = checker.getApparentType(typeAt(node.parent).getNonNullableType());
      use(name, name.text && owner.getProperty(name.text));
    }
    if ((isDefinition(node) || ts.isTypeElement(node)) && node.name && ts.isIdentifier(node.name)) {
      declared.set(node.name, node);
      if (ts.isObjectLiteralElement(node) && ts.isAssignmentTarget(node.parent))
        join(
          outside,
          node,
          ...declarationsOf(checker.getPropertySymbolOfDestructuringAssignment(node.name) ?? {}),
        );
      // A getter and its setter, or overloads.
      else join(node, ...(ts.isParameter(node) ? [] : node.symbol.declarations));
    }
  }

  const objectTypes = new Set();
  for (const node of nodesOf(program)) {
    collectNames(node);
    followType(node);
    const isValue = ts.isExpression(node) && ts.isInExpressionContext(node) && node.parent.name !== node;
    if (isValue || ts.isShorthandPropertyAssignment(node.parent)) followExpression(node);
    if (isValue || ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) objectTypes.add(typeAt(node));
  }
  while (pending.length > 0) match(...pending.pop());

  for (const entry of entries) {
    for (const exported of checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(entry)),
    )) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      pinPublic(typeOf(symbol));
      pinPublic(checker.getDeclaredTypeOfSymbol(symbol));
    }
  }

  // What we read but never define comes from elsewhere, and what we define but never read is meant for others.
  const definedGroups = new Set([...declared.values()].filter(isDefinition).map(groupOf));
  const usedGroups = new Set([...used.values()].map((node) => (isOurs(node) ? groupOf(node) : outside)));
  for (const [name, node] of used)
    if (isOurs(node) && groupOf(node) !== outside && !definedGroups.has(groupOf(node)))
      pinnedNames.add(name.text);
  for (const [name, node] of declared)
    if (ts.isObjectLiteralElement(node) && !usedGroups.has(groupOf(node)) && groupOf(node) !== outside)
      pinnedNames.add(name.text);

  const isInternal = (node) =>
    isOurs(node) && groupOf(node) !== outside && declared.has(node.name) && !pinnedNames.has(node.name.text);
  const internal = new Map(
    [...declared, ...used]
      .filter(([, node]) => isInternal(node))
      .map(([name, node]) => [name, groupOf(node)]),
  );

  // A copy also takes the properties that its source's type does not mention.
  function withOrigins(type) {
    const types = new Set([type]);
    for (const each of types) {
      for (const part of objectsIn(each)) types.add(part);
      if (!isShapeless(each)) for (const [source, targets] of flows) if (targets.has(each)) types.add(source);
    }
    return [...types];
  }
  const together = [
    ...[...objectTypes].flatMap((type) => (type.isUnion() ? type.types : [type])).map((type) => [type]),
    ...copies.flatMap(([source, target]) => withOrigins(source).map((origin) => [origin, target])),
  ];
  const keyOf = ({ name, declarations }) => internal.get(declarations?.[0]?.name) ?? name;
  const shapes = together.map((types) =>
    types.flatMap(objectsIn).flatMap((type) => type.getProperties().map(keyOf)),
  );
  return { internal, shapes };
}
