import { type CRoutineName, cName, cRoutineNames, routines } from '../../model/routines/index.ts';
import { isOutput, type Length, type Role, type Routine } from '../../model/routines/roles.ts';

/** The routines that an adapter may offer. */
export function routineParagraphs(): string[][] {
  return cRoutineNames.filter((name) => (routines[name] as Routine).layer !== 'parmetis').map(routineLines);
}

/** A routine as an adapter or a property sees it: a heading, its arguments, and the keys of its result. */
export function routineLines(name: CRoutineName): string[] {
  const { parameters, returns, success = 0 }: Routine = routines[name];
  const typed = (wanted: boolean) =>
    Object.entries(parameters)
      .filter(([, role]) => isOutput(role) === wanted && role.kind !== 'mpi')
      .map(([parameter, role]) => `${parameter}: ${typeOf(role)}`);
  const returned = returns === 'status' ? `status, ${success} is success` : returns === 'text' ? 'text' : 'integer';
  const isGiven = returns !== 'void' && typeof returns === 'string';
  const rows = { args: typed(false), result: [...typed(true), ...(isGiven ? [`return: ${returned}`] : [])] };
  return [
    `${name}  (${cName(name)})`,
    ...Object.entries(rows).flatMap(([label, items]) =>
      items.length > 0 ? [`  ${label.padEnd(6)}  ${items.join('; ')}`] : [],
    ),
  ];
}

function typeOf(role: Role): string {
  if (role.kind === 'object') return `name of a ${role.structure}`;
  if (role.kind === 'allocation' || role.kind === 'mpi') return 'name';
  if (role.kind === 'text') return 'text';
  if (role.kind === 'stream') return 'text of a file';
  const cell = role.cell === 'double' ? 'real' : 'integer';
  if (role.kind === 'input') return `${cell}[]`;
  return 'length' in role && role.length ? `${cell}[${lengthOf(role.length)}]` : cell;
}

function lengthOf(length: Length): string {
  if (length.measure === 'sum') return length.of.join(' + ');
  if (length.measure !== 'vertices' && length.measure !== 'nodes') return '';
  const { measure, times = 1, plus = 0 } = length;
  return `${times === 1 ? '' : `${times} * `}${measure}${plus ? ` + ${plus}` : ''}`;
}
