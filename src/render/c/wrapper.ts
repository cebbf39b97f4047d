import {
  hasIndices,
  indicesOfAbsent,
  type Slot,
  slotsOf,
  standInFor,
  TEXT_ROOM,
} from '../../model/routines/fortran.ts';
import { type CRoutineName, cName, routines, wrapperOf } from '../../model/routines/index.ts';
import type { Role, Routine } from '../../model/routines/roles.ts';
import { cellType } from './arguments.ts';

/** One argument of the wrapper, with the statements around the call. */
interface Passed {
  readonly before?: string;
  readonly argument: string;
  readonly after?: string;
}

export function bridgeName(routine: CRoutineName): string {
  return `via_${cName(wrapperOf(routine))}`;
}

/** A function for the guarded form, which takes the arguments of a C routine and calls its Fortran wrapper. */
export function bridge(routine: CRoutineName, returnType: string): string {
  const { parameters, returns, success = 0 }: Routine = routines[routine];
  const slots = slotsOf(routine);
  const passed = slots.map((slot) => pass(slot, routine));
  const types = slots.map(({ kind }) => (kind === 'hidden' ? 'size_t' : 'const void *')).join(', ') || 'void';
  const own = Object.entries(parameters).map(([name, role]) => `${typeOf(role)}${name}`);
  const result = slots.some(({ kind }) => kind === 'result') ? '*result' : returns === 'text' ? 'result' : success;
  const lines = [
    ...passed.flatMap(({ before }) => before ?? []),
    `((void (*)(${types}))wrapper("${cName(wrapperOf(routine))}"))(${passed.map(({ argument }) => argument).join(', ')});`,
    ...passed.flatMap(({ after }) => after ?? []),
    ...(returns === 'void' ? [] : [`return ${result};`]),
  ];
  return `static ${returnType} ${bridgeName(routine)}(${own.join(', ') || 'void'}) {\n${lines.map((line) => `  ${line}\n`).join('')}}`;
}

function typeOf(role: Role): string {
  if (role.kind === 'value') return `${cellType(role.cell, {})} `;
  if (role.kind === 'view') return `${cellType(role.cell, {})} **`;
  if (role.kind === 'mpi') return role.type.includes('&') || role.type.includes('*') ? 'MPI_Comm *' : `${role.type} `;
  return role.kind === 'stream' ? 'FILE *' : 'const void *';
}

function pass(slot: Slot, routine: CRoutineName): Passed {
  switch (slot.kind) {
    case 'parameter':
      return parameter(slot.name, slot.role, routine);
    case 'base':
      return output('origin', cellType(slot.cell, {}));
    case 'result':
      return output('result', slot.cell === 'index' ? 'SCOTCH_Idx' : cellType(slot.cell, {}));
    case 'characters':
      return {
        before: `char *result = guarded("result", ${TEXT_ROOM} + 1, 1, NULL);`,
        argument: 'result',
        after: `result[${TEXT_ROOM}] = 0;`,
      };
    case 'room':
      return { argument: `INPUT(int, "room", ${TEXT_ROOM})` };
    case 'hidden':
      return { argument: `strlen(${Object.keys(routines[routine].parameters)[slot.at]})` };
  }
}

function parameter(name: string, role: Role, routine: CRoutineName): Passed {
  const standIn = standInFor(routine, name);
  if (role.kind === 'value') return { argument: `INPUT(${cellType(role.cell, {})}, "${name}", ${name})` };
  if (role.kind === 'text') return { argument: `guarded("${name}", strlen(${name}), 1, ${name})` };
  if (role.kind === 'mpi') {
    if (role.type === 'MPI_Comm*') return { before: `(void)${name};`, argument: `OUTPUT(MPI_Fint, "${name}", 1)` };
    const handle =
      role.type === 'MPI_Datatype'
        ? `MPI_Type_c2f(${name})`
        : `MPI_Comm_c2f(${role.type === 'MPI_Comm' ? '' : '*'}${name})`;
    return { argument: `INPUT(MPI_Fint, "${name}", ${handle})` };
  }
  if (role.kind === 'stream') {
    const unit = `unitWith(${role.mode === 'read' ? name : 'NULL'})`;
    return {
      before: `int ${name}Unit = ${standIn?.kind === 'no file' ? `${name} ? ${unit} : -1` : unit};`,
      argument: `&${name}Unit`,
      after: `closeUnit(${name}Unit, ${role.mode === 'write' ? name : 'NULL'});`,
    };
  }
  if (role.kind === 'view' && hasIndices(routine)) {
    const absent = indicesOfAbsent(name).map((other) => `*${name}Index == *${other}Index ? NULL : `);
    return {
      ...output(`${name}Index`, 'SCOTCH_Idx'),
      after: `*${name} = ${absent.join('')}origin + *${name}Index - 1;`,
    };
  }
  if (standIn?.kind !== 'alias' || standIn.of === name) return { argument: name };
  return { argument: `${name} ? ${name} : ${standIn.plus ? `(const SCOTCH_Num *)${standIn.of} + 1` : standIn.of}` };
}

function output(name: string, type: string): Passed {
  return { before: `${type} *${name} = OUTPUT(${type}, "${name}", 1);`, argument: name };
}
