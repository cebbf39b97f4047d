import {
  type Cell,
  cName,
  cRoutineNames,
  type Role,
  type Routine,
  routines,
  type Violation,
} from '../../src/property/index.ts';
import type { Header, Prototype } from '../abi/parse-header.ts';

const CELL_TYPES: Record<Cell, string> = {
  num: 'SCOTCH_Num',
  int: 'int',
  double: 'double',
  float: 'float',
  byte: 'SCOTCH_GraphPart2',
};
const RESULT_TYPES = { status: 'int', int: 'int', void: 'void', text: 'char*', index: 'SCOTCH_Idx', num: 'SCOTCH_Num' };

/** Each routine that our table describes otherwise than the header does. One that it does not declare passes. */
export function checkPrototypes(header: Header): Violation | undefined {
  const declared = new Map(header.routines.map((prototype) => [prototype.name, prototype]));
  const violations: Violation[] = [];
  for (const routine of cRoutineNames) {
    const theirs = declared.get(cName(routine));
    if (!theirs) continue;
    const ours = typesOf(routines[routine]);
    // Any pointer may be passed as `void*`.
    const parameters = ours.parameters.map((type, at) =>
      theirs.parameters[at] === 'void*' && type.endsWith('*') ? 'void*' : type,
    );
    const expected = declarationOf({ ...theirs, ...ours, parameters });
    const observed = declarationOf(theirs);
    if (expected !== observed)
      violations.push({ expected, observed, facts: { output: 'header', expected, observed }, routine });
  }
  const [first, ...others] = violations;
  return first && { ...first, others };
}

/** The prototypes of the routine table, which `checkPrototypes` holds to the header. */
export function ourPrototypes(): Omit<Prototype, 'symbol'>[] {
  return cRoutineNames.map((routine) => ({ name: cName(routine), ...typesOf(routines[routine]) }));
}

export function declarationOf({ returns, name, parameters }: Omit<Prototype, 'symbol'>): string {
  return `${returns} ${name}(${parameters.join(', ')})`;
}

function typesOf({ returns, parameters }: Routine): Pick<Prototype, 'returns' | 'parameters'> {
  return {
    returns: typeof returns === 'object' ? `SCOTCH_${returns.allocates}*` : RESULT_TYPES[returns],
    parameters: Object.values(parameters).map(typeOf),
  };
}

function typeOf(role: Role): string {
  switch (role.kind) {
    case 'value':
      return CELL_TYPES[role.cell];
    case 'input':
    case 'output':
      return `${CELL_TYPES[role.cell]}*`;
    case 'view':
      return `${CELL_TYPES[role.cell]}**`;
    case 'object':
      return `SCOTCH_${role.structure}*`;
    case 'text':
      return 'char*';
    case 'allocation':
      return 'void*';
    case 'mpi':
      return role.type;
    case 'stream':
      return 'FILE*';
  }
}
