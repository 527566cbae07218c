/** Every node of the program's own source files. */
export function nodesOf(program) {
  const nodes = [];
  const visit = (node) => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) file.forEachChild(visit);
  return nodes;
}
