import type { Argument, Call, Program } from '../../model/program.ts';
import { planOf } from '../../model/routines/plans.ts';
import { isOutput } from '../../model/routines/roles.ts';

/** The call at this place, after the earlier ones that make or fill the objects that it uses. */
export function sliceTo(program: Program, at: number): Call[] {
  const used = new Set(objectsOf(program[at]!));
  const slice = [program[at]!];
  for (const call of program.slice(0, at).reverse()) {
    if (!madeBy(call).some((name) => used.has(name))) continue;
    slice.unshift(call);
    for (const name of objectsOf(call)) used.add(name);
  }
  return slice;
}

/** Each call as a text that leaves out names, so that two programs which hand Scotch the same data have the same texts. */
export function textsOf(slice: readonly Call[]): string[] {
  const textOf = ({ routine, args }: Call) => {
    const data = planOf(routine).parameters.map((role) => {
      const argument = args[role.name];
      if (role.kind === 'text') return argument;
      if (isOutput(role)) return (argument as { initial?: unknown } | null | undefined)?.initial;
      return typeof argument === 'string' ? undefined : argument;
    });
    return JSON.stringify([routine, ...data]);
  };
  return slice.map(textOf);
}

function objectsOf({ routine, args }: Call): Argument[] {
  return planOf(routine).parameters.flatMap(({ kind, name }) => (kind === 'object' ? [args[name] ?? name] : []));
}

const FILLS_FIRST =
  /^(strat|arch)(?!Save|Size|Name|Var|Dom)|^(graph|mesh)(Init|Build|Base|Load|Free|GeomLoad)|^context/;

function madeBy(call: Call): Argument[] {
  const [first, ...others] = objectsOf(call);
  if (/^contextBind|Coarsen|Induce|^meshGraph|(Map|Order)Init/.test(call.routine)) return others;
  return first !== undefined && FILLS_FIRST.test(call.routine) ? [first] : [];
}
