import { Converter, ReflectionKind } from 'typedoc';

/** Names each page as it is imported. */
function nameModules({ project }) {
  for (const module of project.getReflectionsByKind(ReflectionKind.Module)) {
    module.name = module.name === 'index' ? 'couchcam' : `couchcam/${module.name.replace('adapters/', '')}`;
  }
}

/** A base that the package doesn't export is no use to a reader: its members are listed as their heir's own. */
function hideInternalBases({ project }) {
  for (const item of project.getReflectionsByKind(ReflectionKind.All)) {
    item.inheritedFrom = item.overwrites = undefined;
    const bases = item.extendedTypes?.filter((base) => base.reflection || base.package !== 'couchcam');
    item.extendedTypes = bases?.length ? bases : undefined;
    if (item.typeHierarchy && !item.extendedTypes) {
      while (!item.typeHierarchy.isTarget) item.typeHierarchy = item.typeHierarchy.next;
    } else if (item.typeHierarchy) {
      item.typeHierarchy.types = bases;
    }
  }
}

function putSplitScreensFirst({ project }) {
  const rank = ({ name }) => (name.includes('SplitScreen') ? 0 : 1);
  for (const module of project.getReflectionsByKind(ReflectionKind.Module)) {
    for (const group of module.groups)
      group.children.sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
  }
}

export function load({ converter }) {
  const afterTypeDoc = -1000;
  converter.on(Converter.EVENT_RESOLVE_BEGIN, nameModules);
  converter.on(Converter.EVENT_RESOLVE_END, hideInternalBases, afterTypeDoc);
  converter.on(Converter.EVENT_RESOLVE_END, putSplitScreensFirst, afterTypeDoc);
}
