import { type CRoutineName, routines } from './index.ts';
import type { Cell, Role, Routine } from './roles.ts';

/** One argument of a Fortran wrapper. All go by reference, but for the `hidden` length of a text. */
export type Slot =
  /** `at` is its place among the C parameters. A stream is a file descriptor, and a view an index from the `base`. */
  | { readonly kind: 'parameter'; readonly at: number; readonly name: string; readonly role: Role }
  | { readonly kind: 'base'; readonly cell: Cell }
  | { readonly kind: 'result'; readonly cell: 'int' | 'num' | 'index' }
  /** In place of a returned text: the characters to fill, and then how many there are. */
  | { readonly kind: 'characters' | 'room' }
  | { readonly kind: 'hidden'; readonly at: number };

/** What Fortran passes where C passes a null pointer. */
export type StandIn =
  /** The argument of another parameter, and so many cells further. */
  | { readonly kind: 'alias'; readonly of: string; readonly plus: 0 | 1 }
  | { readonly kind: 'null' | 'no file' | 'empty file' };

/** How many characters a returned text is given. */
export const TEXT_ROOM = 64;

const ARRAYS_OF_GRAPH: Readonly<Record<string, StandIn>> = {
  ends: { kind: 'alias', of: 'starts', plus: 1 },
  ...aliases('starts', ['vertexLoads', 'elementLoads', 'nodeLoads', 'labels']),
  ...aliases('arcs', ['arcLoads', 'ghostArcs']),
};

/** The wrapper's arguments, by the rules of sections 8.1.2 and 8.1.5 of the manual. */
export function slotsOf(routine: CRoutineName): Slot[] {
  const entry: Routine = routines[routine];
  const own = Object.entries(entry.parameters).map(([name, role], at) => ({
    kind: 'parameter' as const,
    at,
    name,
    // The manual gives the number of a process as a SCOTCH_Num, though C takes an int.
    role: name === 'process' ? ({ kind: 'value', cell: 'num' } as const) : role,
  }));
  const view = own.map(({ role }) => role).find((role) => role.kind === 'view');
  return [
    ...own.slice(0, 1),
    ...(view && hasIndices(routine) ? [{ kind: 'base', cell: view.cell } as const] : []),
    ...own.slice(1),
    ...resultOf(entry),
    ...own.filter(({ role }) => role.kind === 'text').map(({ at }) => ({ kind: 'hidden', at }) as const),
  ];
}

/** METIS gives Fortran the very pointers that it gives C. */
export function hasIndices(routine: CRoutineName): boolean {
  return routine.endsWith('Data');
}

/** Undefined where the manuals give Fortran no way to leave the argument out. */
export function standInFor(routine: CRoutineName, parameter: string): StandIn | undefined {
  const { layer, parameters }: Routine = routines[routine];
  const { kind } = parameters[parameter]!;
  // METIS's manual has Fortran pass null pointers.
  if (layer && layer !== 'parallel') return { kind: 'null' };
  if (/^(d?graph|mesh)Build$/.test(routine)) return ARRAYS_OF_GRAPH[parameter];
  if (kind === 'output' && /order(Init|List)?$/i.test(routine))
    return { kind: 'alias', of: Object.keys(parameters)[0]!, plus: 0 };
  if (routine === 'dgraphScatter') return { kind: 'alias', of: 'dgraph', plus: 0 };
  if (kind === 'stream' && layer) return { kind: 'no file' };
  // These formats have no geometry, so any structure and any file will do.
  if (!parameter.startsWith('geometry') || !/(Chac|Habo|Mmkt)$/.test(routine)) return undefined;
  return kind === 'stream' ? { kind: 'empty file' } : { kind: 'alias', of: Object.keys(parameters)[0]!, plus: 0 };
}

/** An index that is also that of one of these arrays says that the array is absent. */
export function indicesOfAbsent(parameter: string): readonly string[] {
  const standIn = ARRAYS_OF_GRAPH[parameter];
  return standIn?.kind === 'alias' && standIn.plus === 0 ? [...new Set(['starts', standIn.of])] : [];
}

/** The subroutines of METIS and ParMETIS give no status. */
function resultOf({ returns, layer }: Routine): Slot[] {
  if (returns === 'void' || typeof returns === 'object' || layer?.includes('metis')) return [];
  if (returns === 'text') return [{ kind: 'characters' }, { kind: 'room' }];
  if (layer === 'esmumps') return [{ kind: 'result', cell: 'num' }];
  return [{ kind: 'result', cell: returns === 'status' ? 'int' : returns }];
}

function aliases(of: string, parameters: readonly string[]): Record<string, StandIn> {
  return Object.fromEntries(parameters.map((parameter) => [parameter, { kind: 'alias', of, plus: 0 }]));
}
