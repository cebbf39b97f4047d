import {
  type Alias,
  type Argument,
  type Call,
  type FileText,
  outputName,
  type Prefilled,
} from '../../model/program.ts';
import type { Cell, Length, Role } from '../../model/routines/roles.ts';
import { cConstant } from './constants.ts';
import type { Contents, Form, Site } from './form.ts';
import { cNumber, cString } from './text.ts';
import type { Variables } from './variables.ts';

/** What outlives one call: the variables of objects, and of the arrays that were handed over. */
export interface Scope {
  readonly form: Form;
  readonly variables: Variables;
  /** Whether the program may leave out the call at hand. */
  readonly mayBeSkipped: boolean;
  /** How many vertices or nodes an object is sure to have. */
  readonly sizes: Map<string, number>;
  readonly objects: Map<string, string>;
  /** What each object was declared as. */
  readonly structures: Map<string, string>;
  readonly inputs: Map<string, string>;
  /** A call of a routine, in the library that this call goes to. */
  invoke(routine: 'graphSize' | 'meshSize', call: Call, args: readonly string[]): string;
}

export function cellType(cell: Cell, { library }: Pick<Call, 'library'>): string {
  return {
    num: library ? 'OtherNum' : 'SCOTCH_Num',
    int: 'int',
    double: 'double',
    float: 'float',
    byte: 'unsigned char',
  }[cell];
}

/** The C counterpart of the FFI's `Invocation`: the arguments of one call, and the statements around it. */
export class CArguments {
  readonly before: string[] = [];
  /** `opening` and `closing` run inside the call's heap measurement. */
  readonly opening: string[] = [];
  readonly closing: string[] = [];
  readonly after: string[] = [];
  readonly #views: (() => void)[] = [];
  readonly #call: Call;
  readonly #scope: Scope;
  #measuredParameter: string | undefined;
  #size: number | string | undefined;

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
        if (typeof argument === 'string') return variables.number(argument);
        return role.constants ? cConstant(argument as number, role.constants) : cNumber(argument as number);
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
          '&MPI_Comm': '&(MPI_Comm){MPI_COMM_WORLD}',
          'MPI_Comm*': 'NULL',
          MPI_Datatype: 'sizeof(SCOTCH_Num) == 8 ? MPI_INT64_T : MPI_INT32_T',
        }[role.type];
      case 'stream':
        return this.#stream(parameter, role.mode, argument);
    }
  }

  /** Completes the statements that follow the call, and keeps track of sizes. */
  finish(parameters: Readonly<Record<string, Role>>): void {
    for (const copy of this.#views) copy();
    const { routine, args } = this.#call;
    const { sizes, mayBeSkipped } = this.#scope;
    // Any routine may change an object, unless it checks it or fills an array for its vertices.
    for (const [parameter, { kind }] of Object.entries(parameters))
      if (kind === 'object' && parameter !== this.#measuredParameter && !routine.endsWith('Check'))
        sizes.delete(this.#nameOf(parameter));
    const [built, count] = routine === 'meshBuild' ? ['mesh', args.nodeCount] : ['graph', args.vertexCount];
    if (/^(graph|mesh)Build$/.test(routine) && typeof count === 'number' && !mayBeSkipped && !this.#call.result)
      sizes.set(this.#nameOf(built), count);
  }

  #site(statements: string[]): Site {
    const { variables, mayBeSkipped } = this.#scope;
    return { variables, statements, mayBeSkipped };
  }

  #object(name: string, structure: string): string {
    const { form, objects, structures } = this.#scope;
    const type = this.#call.library ? undefined : `SCOTCH_${structure}`;
    if (!objects.has(name)) objects.set(name, form.object(this.#site(this.before), name, type));
    if (!structures.has(name)) structures.set(name, structure);
    // Scotch lets some routines be given one kind of object in place of another.
    return `${structures.get(name) === structure ? '' : '(void *)'}${objects.get(name)}`;
  }

  #input(parameter: string, type: string, argument: Argument | undefined): string {
    const { form, inputs } = this.#scope;
    if (typeof argument === 'object' && 'aliasOf' in argument!) {
      const { aliasOf, cell } = argument as Alias;
      return `${inputs.get(aliasOf)} + ${cell}`;
    }
    const { name } = form.input(
      this.#site(this.before),
      parameter,
      type,
      this.#contents(
        this.#mayPassForCompact(parameter) ? [(argument as number[])[0] ?? 0, 0] : (argument as Prefilled['initial']),
      ),
    );
    inputs.set(parameter, name);
    return name;
  }

  /** A compiler may put the ends just after a single start. PT-Scotch then takes that rank alone for compact. */
  #mayPassForCompact(parameter: string): boolean {
    const { routine, args } = this.#call;
    const isSingle = Array.isArray(args.starts) && args.starts.length <= 1;
    return routine === 'dgraphBuild' && parameter === 'starts' && isSingle && Array.isArray(args.ends);
  }

  #contents(initial: Prefilled['initial']): Contents {
    return typeof initial === 'string'
      ? { copyOf: this.#scope.variables.output(initial) }
      : { cells: [initial].flat() };
  }

  #output(parameter: string, { cell, length }: Role & { kind: 'output' }, argument: Argument | undefined): string {
    const { form, variables } = this.#scope;
    const output = outputName(this.#call, parameter);
    const contents =
      typeof argument === 'object'
        ? this.#contents((argument as Prefilled).initial)
        : { unwritten: length ? this.#length(parameter, length) : 1 };
    const made = form[length ? 'array' : 'single'](
      this.#site(this.before),
      output,
      cellType(cell, this.#call),
      contents,
    );
    variables.keep(output, made);
    return made.kind === 'number' ? `&${made.name}` : made.name;
  }

  /** The length may be an output of a later parameter, so the copy is written once all are passed. */
  #view(parameter: string, { cell, length }: Role & { kind: 'view' }): string {
    const { form, variables, objects } = this.#scope;
    const name = outputName(this.#call, parameter);
    const type = cellType(cell, this.#call);
    const pointer = variables.declare(`${type} *`, `${name}Pointer`);
    objects.set(name, pointer);
    this.#views.push(() => {
      this.after.push(`${variables.declareOutput(`${name}.place`, 'text', 'char *')} = placeOf(${pointer});`);
      variables.keep(name, form.view(this.#site(this.after), name, type, pointer, this.#length(parameter, length)));
    });
    return `&${pointer}`;
  }

  #stream(parameter: string, mode: 'read' | 'write', argument: Argument | undefined): string {
    const { form, variables } = this.#scope;
    const { room, heap } = this.#call;
    const stream = variables.declare('FILE *', 'stream');
    if (mode === 'read') {
      const text =
        typeof argument === 'object'
          ? cString((argument as FileText).text)
          : variables.output(this.#nameOf(parameter)).name;
      this.opening.push(`${stream} = reading(${text});`);
      this.closing.push(`fclose(${stream});`);
    } else if (room !== undefined) {
      this.opening.push(`${stream} = fullAfter(${room});`);
      this.closing.push(`fclose(${stream});`);
    } else {
      const text = variables.declareOutput(outputName(this.#call, parameter), 'text', 'char *');
      const { opening, beforeClosing } = form.writing(stream, text);
      this.opening.push(`${stream} = ${opening};`);
      // The stream's buffer is ours, so it must not count as a leak of Scotch's.
      this.closing.push(...beforeClosing, `fclose(${stream});`, ...(heap === undefined ? [] : [`free(${text});`]));
    }
    return stream;
  }

  #length(parameter: string, length: Length): number | string {
    const { form, variables } = this.#scope;
    const given = this.#call.lengths?.[parameter];
    if (typeof given === 'string') return variables.number(given);
    if (given !== undefined || length.measure === 'given') return given ?? 0;
    if (length.measure === 'sum') {
      const sum = length.of.map((name) => this.#value(name)).join(' + ');
      return /^\d+$/.test(sum) ? Number(sum) : sum;
    }
    if (length.measure === 'largest-index') {
      const least = length.bases.map((name) => this.#value(name)).reduce((left, right) => `LEAST(${left}, ${right})`);
      const indices = variables.outputs.get(outputName(this.#call, length.of));
      return `${indices ? form.largest(indices) : 0} - ${least}`;
    }
    const { times = 1, plus = 0 } = length;
    const size = this.#measured(length.of, length.measure);
    if (typeof size === 'number') return times * size + plus;
    return `${times === 1 ? '' : `${times} * `}${size}${plus ? ` + ${plus}` : ''}`;
  }

  #measured(parameter: string, measure: 'vertices' | 'nodes'): number | string {
    this.#measuredParameter = parameter;
    this.#size ??= this.#scope.sizes.get(this.#nameOf(parameter));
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
