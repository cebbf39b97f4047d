import {
  type Alias,
  type Argument,
  type Call,
  type FileText,
  outputName,
  type Prefilled,
} from '../../model/program.ts';
import type { Cell, Length, Role } from '../../model/routines/roles.ts';
import { cNumber, cNumbers, cString } from './text.ts';
import type { Variables } from './variables.ts';

/** The other width's structures are not in the header. This is several times the largest. */
const AMPLE_STRUCTURE_BYTES = 2048;

/** What outlives one call: the variables of objects, and of the arrays that were handed over. */
export interface Scope {
  readonly variables: Variables;
  readonly objects: Map<string, string>;
  readonly inputs: Map<string, string>;
  /** A call of a routine, in the library that this call goes to. */
  invoke(routine: 'graphSize' | 'meshSize', call: Call, args: readonly string[]): string;
}

export function cellType(cell: Cell, { library }: Pick<Call, 'library'>): string {
  return { num: library ? 'OtherNum' : 'SCOTCH_Num', int: 'int', double: 'double', byte: 'unsigned char' }[cell];
}

/** The C counterpart of the FFI's `Invocation`: the arguments of one call, and the statements around it. */
export class CArguments {
  readonly before: string[] = [];
  /** `opening` and `closing` run inside the call's heap measurement. */
  readonly opening: string[] = [];
  readonly closing: string[] = [];
  readonly after: string[] = [];
  readonly #views: (() => string[])[] = [];
  readonly #call: Call;
  readonly #scope: Scope;
  #size: string | undefined;

  constructor(call: Call, scope: Scope) {
    this.#call = call;
    this.#scope = scope;
  }

  pass(parameter: string, role: Role): string {
    const argument = this.#call.args[parameter];
    if (argument === null) return 'NULL';
    const { variables, objects } = this.#scope;
    switch (role.kind) {
      case 'value':
        return typeof argument === 'string' ? variables.number(argument) : cNumber(argument as number);
      case 'text':
        return typeof argument === 'string'
          ? cString(argument)
          : variables.output(String((argument as Prefilled).initial)).name;
      case 'object':
        return this.#object(this.#nameOf(parameter), role.structure);
      case 'allocation':
        return objects.get(this.#nameOf(parameter))!;
      case 'input':
        return this.#input(parameter, cellType(role.cell, this.#call), argument);
      case 'output':
        return this.#output(parameter, role, argument);
      case 'view':
        return this.#view(parameter, role);
      case 'mpi':
        return {
          MPI_Comm: 'MPI_COMM_WORLD',
          'MPI_Comm*': 'NULL',
          MPI_Datatype: 'sizeof(SCOTCH_Num) == 8 ? MPI_INT64_T : MPI_INT32_T',
        }[role.type];
      case 'stream':
        return this.#stream(parameter, role.mode, argument);
    }
  }

  #object(name: string, structure: string): string {
    const { variables, objects } = this.#scope;
    if (!objects.has(name)) {
      const variable = variables.declare('void *', name);
      const size = this.#call.library ? AMPLE_STRUCTURE_BYTES : `SIZE(SCOTCH_${structure})`;
      this.before.push(`${variable} = guarded(${cString(name)}, 1, ${size}, NULL);`);
      objects.set(name, variable);
    }
    return objects.get(name)!;
  }

  #input(parameter: string, type: string, argument: Argument | undefined): string {
    const { variables, inputs } = this.#scope;
    if (typeof argument === 'object' && 'aliasOf' in argument!) {
      const { aliasOf, cell } = argument as Alias;
      return `${inputs.get(aliasOf)} + ${cell}`;
    }
    const variable = variables.declare(`${type} *`, parameter);
    const filled = this.#filled(type, parameter, argument as string | readonly number[]);
    this.before.push(
      `${variable} = ${filled.startsWith('FILLED') ? filled.replace('FILLED', 'INPUT') : `unchanging(${filled})`};`,
    );
    inputs.set(parameter, variable);
    return variable;
  }

  #filled(type: string, name: string, contents: Prefilled['initial']): string {
    const start = `${type}, ${cString(name)}`;
    if (typeof contents !== 'string') {
      const cells = [contents].flat();
      return cells.length > 0 ? `FILLED(${start}, ${cNumbers(cells)})` : `OUTPUT(${start}, 0)`;
    }
    const earlier = this.#scope.variables.output(contents);
    return `${earlier.kind === 'number' ? 'FILLED' : 'COPY'}(${start}, ${earlier.name})`;
  }

  #output(parameter: string, { cell, length }: Role & { kind: 'output' }, argument: Argument | undefined): string {
    const name = outputName(this.#call, parameter);
    const type = cellType(cell, this.#call);
    const value =
      typeof argument === 'object'
        ? this.#filled(type, name, (argument as Prefilled).initial)
        : `OUTPUT(${type}, ${cString(name)}, ${length ? this.#length(parameter, length) : 1})`;
    const variable = this.#scope.variables.declareOutput(name, length ? 'array' : 'cell', `${type} *`);
    this.before.push(`${variable} = ${value};`);
    return variable;
  }

  /** The length may be an output of a later parameter, so the copy is written once all are passed. */
  #view(parameter: string, { cell, length }: Role & { kind: 'view' }): string {
    const { variables, objects } = this.#scope;
    const name = outputName(this.#call, parameter);
    const type = cellType(cell, this.#call);
    const pointer = variables.declare(`${type} *`, `${name}Pointer`);
    const copy = variables.declareOutput(name, 'array', `${type} *`);
    const place = variables.declareOutput(`${name}.place`, 'text', 'char *');
    objects.set(name, pointer);
    this.#views.push(() => [
      `${place} = placeOf(${pointer});`,
      `${copy} = VIEW(${type}, ${cString(name)}, ${pointer}, ${this.#length(parameter, length)});`,
    ]);
    return `&${pointer}`;
  }

  finish(): void {
    this.after.push(...this.#views.flatMap((lines) => lines()));
  }

  #stream(parameter: string, mode: 'read' | 'write', argument: Argument | undefined): string {
    const { variables } = this.#scope;
    const source = () =>
      typeof argument === 'object'
        ? cString((argument as FileText).text)
        : variables.output(this.#nameOf(parameter)).name;
    const { room } = this.#call;
    const written = () =>
      room === undefined
        ? `writing(&${variables.declareOutput(outputName(this.#call, parameter), 'text', 'char *')})`
        : `fullAfter(${room})`;
    const opened = mode === 'read' ? `reading(${source()})` : written();
    const stream = variables.declare('FILE *', 'stream');
    this.opening.push(`${stream} = ${opened};`);
    this.closing.push(`fclose(${stream});`);
    // The stream's buffer is ours, so it must not count as a leak of Scotch's.
    if (mode === 'write' && this.#call.heap !== undefined)
      this.closing.push(`free(${variables.output(outputName(this.#call, parameter)).name});`);
    return stream;
  }

  #length(parameter: string, length: Length): string {
    const given = this.#call.lengths?.[parameter];
    if (typeof given === 'string') return this.#scope.variables.number(given);
    if (given !== undefined || length.measure === 'given') return String(given);
    if (length.measure === 'sum') return length.of.map((name) => this.#value(name)).join(' + ');
    if (length.measure === 'largest-index') {
      const least = length.bases.map((name) => this.#value(name)).reduce((left, right) => `LEAST(${left}, ${right})`);
      return `LARGEST(${this.#scope.variables.outputs.get(outputName(this.#call, length.of))?.name ?? '(long *)NULL'}) - ${least}`;
    }
    const { times = 1, plus = 0 } = length;
    return `${times === 1 ? '' : `${times} * `}${this.#measured(length.of, length.measure)}${plus ? ` + ${plus}` : ''}`;
  }

  #measured(parameter: string, measure: 'vertices' | 'nodes'): string {
    if (this.#size === undefined) {
      const object = this.#scope.objects.get(this.#nameOf(parameter))!;
      this.#size = this.#scope.variables.declare(cellType('num', this.#call), measure);
      const [routine, args] =
        measure === 'vertices'
          ? (['graphSize', [object, `&${this.#size}`, 'NULL']] as const)
          : (['meshSize', [object, 'NULL', `&${this.#size}`, 'NULL']] as const);
      this.before.push(`${this.#scope.invoke(routine, this.#call, args)};`);
    }
    return this.#size;
  }

  #value(parameter: string): string {
    const argument = this.#call.args[parameter];
    if (Array.isArray(argument) || typeof argument === 'number') return cNumber([argument].flat()[0]);
    return argument === null ? '0' : this.#scope.variables.number(outputName(this.#call, parameter));
  }

  #nameOf(parameter: string): string {
    const argument = this.#call.args[parameter];
    return typeof argument === 'string' ? argument : parameter;
  }
}
