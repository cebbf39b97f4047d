import {
  type Alias,
  type Argument,
  type Call,
  type FileText,
  outputName,
  type Prefilled,
} from '../../model/program.ts';
import { hasIndices, indicesOfAbsent, standInFor } from '../../model/routines/fortran.ts';
import { type CRoutineName, wrappedBy } from '../../model/routines/index.ts';
import type { Cell, Length, Role } from '../../model/routines/roles.ts';
import type { Scope } from './scope.ts';
import { fortranArray, fortranNumber, fortranText } from './text.ts';

/** How one language is given an argument, and what it needs just before and after the call. */
export interface Passed {
  /** C is given a null pointer by leaving it out. */
  readonly argument?: string;
  readonly before?: string;
  readonly after?: string;
}

export type Both = Readonly<Record<'c' | 'fortran', Passed>>;

/** The arguments of one call, for its C routine and for its wrapper. */
export class Arguments {
  readonly before: string[] = [];
  readonly #after: (() => string)[] = [];
  readonly #call: Call;
  readonly #routine: CRoutineName;
  readonly #scope: Scope;
  readonly #passed = new Map<string, string>();
  /** The array from which the indices of views count. */
  origin: string | undefined;
  /** The C routines that it calls to learn a length. */
  readonly asks = new Set<'graphSize' | 'meshSize'>();

  constructor(call: Call, routine: CRoutineName, scope: Scope) {
    this.#call = call;
    this.#routine = routine;
    this.#scope = scope;
  }

  /** A length may be an output of a later parameter, so this is read once all are passed. */
  get after(): string[] {
    return this.#after.map((statement) => statement());
  }

  pass(parameter: string, role: Role): Both {
    const argument = this.#call.args[parameter];
    if (argument === null) return this.#absent(parameter, role);
    switch (role.kind) {
      case 'value':
        return alike(
          typeof argument === 'number'
            ? fortranNumber(argument, role.cell)
            : `int(${this.#scope.read(String(argument))}(1), ${role.cell === 'num' ? 'num' : 'c_int'})`,
        );
      case 'text': {
        const text =
          typeof argument === 'string'
            ? fortranText(argument)
            : this.#scope.read(String((argument as Prefilled).initial));
        return { c: { argument: `${text} // c_null_char` }, fortran: { argument: text } };
      }
      case 'object':
        return this.#keep(parameter, this.#scope.object(this.#nameOf(parameter), role.structure));
      case 'allocation':
        return alike(this.#scope.pointers.get(this.#nameOf(parameter))!);
      case 'input':
        return this.#input(parameter, role.cell, argument!);
      case 'output':
        return this.#output(parameter, role, argument);
      case 'view':
        return this.#view(parameter, role);
      case 'mpi':
        return this.#handle(role.type);
      case 'stream':
        return this.#stream(parameter, role.mode, argument);
    }
  }

  #absent(parameter: string, role: Role): Both {
    const standIn = standInFor(this.#routine, parameter);
    const c = role.kind === 'stream' ? { argument: 'c_null_ptr' } : {};
    if (standIn?.kind === 'empty file') return { ...this.#stream(parameter, 'read', { text: '' }), c };
    if (standIn?.kind !== 'alias')
      return { c, fortran: { argument: standIn?.kind === 'no file' ? '-1' : '%val(0_8)' } };
    return { c, fortran: { argument: this.#passed.get(standIn.of) + (standIn.plus ? '(2:)' : '') } };
  }

  #keep(parameter: string, argument: string): Both {
    this.#passed.set(parameter, argument);
    return alike(argument);
  }

  #input(parameter: string, cell: Cell, argument: Argument): Both {
    const { inputs } = this.#scope;
    if (typeof argument === 'object' && 'aliasOf' in argument!)
      return this.#keep(parameter, `${inputs.get((argument as Alias).aliasOf)}(${argument.cell + 1}:)`);
    const name = this.#scope.array(cell, parameter);
    this.before.push(`${name} = ${this.#contents(argument as Prefilled['initial'], cell)}`);
    inputs.set(parameter, name);
    return this.#keep(parameter, name);
  }

  #output(parameter: string, { cell, length }: Role & { kind: 'output' }, argument: Argument | undefined): Both {
    const contents =
      typeof argument === 'object'
        ? this.#contents((argument as Prefilled).initial, cell)
        : `spread(UNWRITTEN, 1, ${length ? this.#length(parameter, length) : 1})`;
    const name = this.#scope.output(outputName(this.#call, parameter), cell);
    this.before.push(`${name} = ${contents}`);
    return this.#keep(parameter, name);
  }

  #contents(initial: Prefilled['initial'], cell: Cell): string {
    return typeof initial === 'string' ? this.#scope.read(initial) : fortranArray([initial].flat(), cell);
  }

  #view(parameter: string, { cell, length }: Role & { kind: 'view' }): Both {
    const scope = this.#scope;
    const name = outputName(this.#call, parameter);
    const pointer = scope.declare('type(c_ptr)', `${name}Pointer`);
    const copy = scope.output(name, cell);
    scope.pointers.set(name, pointer);
    this.#after.push(
      () =>
        `if (c_associated(${pointer})) ${copy} = ${cell}sAt(${pointer}, int(${this.#length(parameter, length)}, 8))`,
    );
    if (!wrappedBy(this.#call.routine) || !hasIndices(this.#routine)) return alike(pointer);
    if (!this.origin) {
      this.origin = scope.array(cell, 'origin');
      this.before.push(`${this.origin} = [0]`);
    }
    const index = scope.declare('integer(idx)', `${name}Index`);
    this.#passed.set(parameter, index);
    const address = `${pointer} = addressOf(c_loc(${this.origin}), ${index}, ${cell === 'num' ? 'num' : 8})`;
    const absent = indicesOfAbsent(parameter).map(
      (other) => `; if (${index} == ${this.#passed.get(other)}) ${pointer} = c_null_ptr`,
    );
    return { c: { argument: pointer }, fortran: { argument: index, after: address + absent.join('') } };
  }

  #handle(type: (Role & { kind: 'mpi' })['type']): Both {
    if (type === 'MPI_Comm*') return { c: {}, fortran: { argument: this.#scope.declare('integer', 'communicator') } };
    const [handle, converter] =
      type === 'MPI_Datatype'
        ? ['merge(MPI_INTEGER8, MPI_INTEGER4, num == 8)', 'MPI_Type_f2c']
        : ['MPI_COMM_WORLD', 'MPI_Comm_f2c'];
    const inC = `handleInC(${handle}, '${converter}')`;
    return { c: { argument: type === '&MPI_Comm' ? `[${inC}]` : inC }, fortran: { argument: handle } };
  }

  #stream(parameter: string, mode: 'read' | 'write', argument: Argument | undefined): Both {
    const scope = this.#scope;
    const given = () =>
      typeof argument === 'object' ? fortranText((argument as FileText).text) : scope.read(this.#nameOf(parameter));
    const unit = scope.declare('integer', 'unit');
    const number = scope.declarations.length;
    this.before.push(`${unit} = unitWith(${number}, ${mode === 'read' ? given() : "''"})`);
    const text =
      mode === 'write'
        ? scope.output(outputName(this.#call, parameter), 'text')
        : scope.declare('character(:), allocatable', 'unread');
    this.#after.push(() => `${text} = textOf(${number}, ${unit})`);
    const stream = scope.declare('type(c_ptr)', 'stream');
    return {
      c: {
        before: `${stream} = streamOf(${unit}, '${mode[0]}')`,
        argument: stream,
        after: `call closeStream(${stream})`,
      },
      fortran: { argument: `fnum(${unit})` },
    };
  }

  #length(parameter: string, length: Length): number | string {
    const given = this.#call.lengths?.[parameter];
    if (typeof given === 'string') return `${this.#scope.read(given)}(1)`;
    if (given !== undefined || length.measure === 'given') return given ?? 0;
    if (length.measure === 'sum') return length.of.map((name) => this.#value(name)).join(' + ');
    if (length.measure === 'largest-index') {
      const least = length.bases.map((name) => this.#value(name));
      return `max(maxval(${this.#scope.read(outputName(this.#call, length.of))}), 0_num) - minval([integer(8) :: ${least.join(', ')}])`;
    }
    const size = this.#scope.declare('integer(num)', length.measure, '(1)');
    const [routine, count] =
      length.measure === 'vertices' ? (['graphSize', 'vertexCount'] as const) : (['meshSize', 'nodeCount'] as const);
    this.asks.add(routine);
    this.before.push(`call c_${routine}(${this.#scope.objects.get(this.#nameOf(length.of))}, ${count}=${size})`);
    return `${length.times ?? 1} * ${size}(1) + ${length.plus ?? 0}`;
  }

  #value(parameter: string): string {
    const argument = this.#call.args[parameter];
    if (Array.isArray(argument) || typeof argument === 'number') return String([argument].flat()[0]);
    return argument === null ? '0' : `${this.#scope.read(outputName(this.#call, parameter))}(1)`;
  }

  #nameOf(parameter: string): string {
    const argument = this.#call.args[parameter];
    return typeof argument === 'string' ? argument : parameter;
  }
}

function alike(argument: string): Both {
  return { c: { argument }, fortran: { argument } };
}
