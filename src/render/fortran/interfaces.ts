import type { Linkage } from '../../model/linkage.ts';
import { type CRoutineName, cName, type RoutineName, routines, wrappedBy } from '../../model/routines/index.ts';
import type { Role, Routine } from '../../model/routines/roles.ts';
import { CELL_TYPES, indented } from './text.ts';

/** The name under which the build has a routine. A suffixed build leaves some names bare. */
export function symbolOf(routine: RoutineName, linkage: Linkage | undefined): string {
  const suffixed = cName(routine) + (linkage?.suffix ?? '');
  return linkage?.exported.has(wrappedBy(routine) ? `${suffixed}_` : suffixed) ? suffixed : cName(routine);
}

/** Declares a C routine as `c_NAME`. An array that is left out is a null pointer. */
export function interfaceOf(routine: CRoutineName, linkage: Linkage | undefined): string[] {
  const { parameters, returns }: Routine = routines[routine];
  const kind = returns === 'void' ? 'subroutine' : 'function';
  const type =
    returns === 'void' ? '' : `${returns === 'text' ? 'type(c_ptr)' : CELL_TYPES[returns === 'num' ? 'num' : 'int']} `;
  return [
    `${type}${kind} c_${routine}(${Object.keys(parameters).join(', ')}) bind(C, name='${symbolOf(routine, linkage)}')`,
    ...indented(['import', ...Object.entries(parameters).map(([name, role]) => declarationOf(name, role))]),
    `end ${kind}`,
  ];
}

function declarationOf(name: string, role: Role): string {
  if (role.kind === 'value') return `${CELL_TYPES[role.cell]}, value :: ${name}`;
  if (role.kind === 'text') return `character(kind=c_char) :: ${name}(*)`;
  if (role.kind === 'view') return `type(c_ptr), optional :: ${name}`;
  if (role.kind === 'stream' || role.kind === 'allocation') return `type(c_ptr), value :: ${name}`;
  if (role.kind === 'mpi' && /^\w+$/.test(role.type)) return `integer(c_intptr_t), value :: ${name}`;
  return `type(*), optional :: ${name}(*)`;
}
