import { basename, dirname } from 'node:path';
import type { Layer } from '../../model/routines/roles.ts';
import { linkedBy } from './dependencies.ts';
import { type Library, librariesIn, SCOTCH_FILE_NAME } from './inspect.ts';

const LAYER_FILE_NAME = /^libscotchmetis.*\.so[.\d]*$/;

/** The METIS compatibility libraries built for a Scotch and beside it. A wrapper is preferred to what it wraps. */
export function findMetisLayers(scotch: Library, suffix: string, given: Library): Partial<Record<Layer, string>> {
  const layers: Partial<Record<Layer, string>> = {};
  const folders = [given, scotch].flatMap(({ folder, path }) => [folder, dirname(path)]);
  const candidates = [...new Set(folders)].flatMap((folder) => librariesIn(folder, LAYER_FILE_NAME));
  const layerOf = (library: Library): Layer | undefined => {
    if (!isBuiltFor(library, scotch, suffix)) return undefined;
    const exports = (routine: string) => metisSymbols(routine, suffix).some((symbol) => library.defined.has(symbol));
    // Only version 3 has this routine.
    if (exports('METIS_EdgeND')) return 'metis3';
    return exports('METIS_NodeND') ? 'metis5' : undefined;
  };
  const layerBehind = (library: Library) => linkedBy(library).map(layerOf).find(Boolean);
  for (const recognise of [layerBehind, layerOf]) {
    for (const library of candidates) {
      const layer = recognise(library);
      if (layer) layers[layer] ??= library.path;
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
