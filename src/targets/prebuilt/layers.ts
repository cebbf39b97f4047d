import { basename, dirname } from 'node:path';
import type { Layer } from '../../model/routines/roles.ts';
import { linkedBy } from './dependencies.ts';
import { type Library, librariesIn, SCOTCH_FILE_NAME } from './inspect.ts';

const LAYER_FILE_NAME = /^lib(scotchmetis|esmumps).*\.so[.\d]*$/;
const PARMETIS_FILE_NAME = /^libptscotchparmetis.*\.so[.\d]*$/;

/** The sequential compatibility libraries built for a Scotch and beside it. A wrapper is preferred to what it wraps. */
export function findLayers(scotch: Library, suffix: string, given: Library): Partial<Record<Layer, string>> {
  return layersBeside([given, scotch], LAYER_FILE_NAME, (library) => {
    if (!isBuiltFor(library, scotch, suffix)) return undefined;
    // Only version 3 has this routine.
    if (exportsRoutine(library, 'METIS_EdgeND', suffix)) return 'metis3';
    if (exportsRoutine(library, 'METIS_NodeND', suffix)) return 'metis5';
    return exportsRoutine(library, 'esmumps', suffix) ? 'esmumps' : undefined;
  });
}

/** The same for the ParMETIS library of a PT-Scotch. */
export function findParmetis(ptscotch: Library, suffix: string, given: Library): Partial<Record<Layer, string>> {
  return layersBeside([given, ptscotch], PARMETIS_FILE_NAME, (library) => {
    const needed = library.needed.filter((name) => /^libptscotch(?![a-z])/.test(basename(name)));
    const fits = library.undefined.has(`SCOTCH_dgraphInit${suffix}`) && needed.every(isNameOf(ptscotch));
    return fits && exportsRoutine(library, 'ParMETIS_V3_NodeND', suffix) ? 'parmetis' : undefined;
  });
}

/** The names under which a build may export a layer's routine. A prefix lets it be linked beside the real METIS. */
export function layerSymbols(routine: string, suffix: string): string[] {
  return [routine + suffix, routine, `SCOTCH_${routine}${suffix}`, `SCOTCH_${routine}`];
}

function layersBeside(
  libraries: readonly Library[],
  fileName: RegExp,
  layerOf: (library: Library) => Layer | undefined,
): Partial<Record<Layer, string>> {
  const layers: Partial<Record<Layer, string>> = {};
  const folders = libraries.flatMap(({ folder, path }) => [folder, dirname(path)]);
  const candidates = [...new Set(folders)].flatMap((folder) => librariesIn(folder, fileName));
  const layerBehind = (library: Library) => linkedBy(library).map(layerOf).find(Boolean);
  for (const recognise of [layerBehind, layerOf]) {
    for (const library of candidates) {
      const layer = recognise(library);
      if (layer) layers[layer] ??= library.path;
    }
  }
  return layers;
}

function exportsRoutine({ defined }: Library, routine: string, suffix: string): boolean {
  return layerSymbols(routine, suffix).some((symbol) => defined.has(symbol));
}

function isBuiltFor(layer: Library, scotch: Library, suffix: string): boolean {
  const needed = layer.needed.filter((name) => SCOTCH_FILE_NAME.test(basename(name)));
  return layer.undefined.has(`SCOTCH_graphInit${suffix}`) && needed.every(isNameOf(scotch));
}

function isNameOf({ soname, path }: Library): (name: string) => boolean {
  return (name) => name === soname || basename(name) === basename(path);
}
