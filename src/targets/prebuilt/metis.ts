import { basename, dirname, join } from 'node:path';
import type { Layer } from '../../case/routines/roles.ts';
import { namesIn } from './folders.ts';
import { inspect, type Library, SCOTCH_FILE_NAME } from './inspect.ts';

/** The METIS compatibility libraries that lie beside a Scotch and were built for it. */
export function findMetisLayers(scotch: Library, suffix: string): Partial<Record<Layer, string>> {
  const layers: Partial<Record<Layer, string>> = {};
  for (const folder of new Set([scotch.folder, dirname(scotch.path)])) {
    for (const name of namesIn(folder).filter((file) => /^libscotchmetis.*\.so[.\d]*$/.test(file))) {
      const found = inspect(join(folder, name));
      if (found.kind !== 'library' || !isBuiltFor(found, scotch, suffix)) continue;
      const exports = (routine: string) => metisSymbols(routine, suffix).some((symbol) => found.defined.has(symbol));
      // Only version 3 has this routine.
      if (exports('METIS_EdgeND')) layers.metis3 ??= found.path;
      else if (exports('METIS_NodeND')) layers.metis5 ??= found.path;
    }
  }
  return layers;
}

/** The names under which a build may export a METIS routine. A prefix lets it be linked beside the real METIS. */
export function metisSymbols(routine: string, suffix: string): string[] {
  return [routine + suffix, routine, `SCOTCH_${routine}${suffix}`, `SCOTCH_${routine}`];
}

function isBuiltFor(layer: Library, scotch: Library, suffix: string): boolean {
  const ownName = (name: string) => name === scotch.soname || basename(name) === basename(scotch.path);
  const needed = layer.needed.filter((name) => SCOTCH_FILE_NAME.test(basename(name)));
  return layer.undefined.has(`SCOTCH_graphInit${suffix}`) && needed.every(ownName);
}
