import type { Check } from '../../model/diagnosis.ts';
import { type RoutineName, routines } from '../../model/routines/index.ts';
import { isOutput, type Routine } from '../../model/routines/roles.ts';
import type { Reply } from '../../subjects/binding/protocol.ts';
import type { Wired } from '../../subjects/binding/to-wire.ts';
import { misspelt } from './names.ts';

/** The names that an adapter gives to the outputs of each routine. */
export class OutputNames {
  readonly #given = new Map<RoutineName, Set<string>>();

  note({ sources }: Wired, { results = [] }: Reply): void {
    for (const [at, { routine }] of sources.slice(0, results.length).entries())
      this.#given.set(routine, new Set([...(this.#given.get(routine) ?? []), ...Object.keys(results[at] ?? {})]));
  }

  checks(): Check[] {
    const name = 'outputs';
    const checks = [...this.#given].flatMap(([routine, given]): Check[] => {
      const { parameters }: Routine = routines[routine];
      const outputs = Object.keys(parameters).filter((parameter) => isOutput(parameters[parameter]!));
      const wrong = misspelt(`an output of ${routine}`, [...given], [...outputs, 'return']);
      const absent = outputs.filter((output) => !given.has(output));
      if (wrong.length > 0 || absent.length === 0) return wrong.map((check) => ({ ...check, name }));
      const detail = `${routine} gives no ${absent.join(', ')}, so the clauses on them are skipped`;
      const fix = "Put them in the call's result, if the binding has them.";
      return [{ name, status: absent.length === outputs.length ? 'problem' : 'warning', detail, fix }];
    });
    if (checks.length > 0 || this.#given.size === 0) return checks;
    return [{ name, status: 'ok', detail: `all are given, by the ${this.#given.size} routines that were called` }];
  }
}
