import { call, defineProperty, type Outputs, type Violation } from '../../src/property/index.ts';
import { declarationOf, ourPrototypes } from '../checks/prototypes.ts';
import { type Prototype, parseHeader } from './parse-header.ts';

/** Types as docs/adapters.md lists them. Without `parameters`, only the result's type is declared. */
interface Declared {
  readonly returns: string;
  readonly parameters: readonly string[] | null;
}

type Sizes = Readonly<Record<string, string | undefined>>;

/** Its size depends on the MPI. */
const MPI_HANDLE = /^MPI_\w+$/;

export const declaredSignatures = defineProperty({
  id: 'abi/signatures',
  summary: 'A binding that declares the routines by hand, as with ctypes, declares them as the header does.',
  routine: 'version',
  single: true,
  runs: 1,
  inputs: {},
  calls: () => [call('version', {}, { facts: ['signatures'] })],
  clauses: {
    'as-header': {
      basis: 'implied',
      symptom: 'abi',
      promise: 'Each routine is declared with as many parameters as in the header, and with types of the same sizes.',
      check(_, outputs) {
        const [first, ...others] = mismatchesIn(outputs);
        return first && { ...first, others };
      },
    },
  },
});

/** A wheel may hold no header. Our own table then stands in for it. */
function mismatchesIn(outputs: Outputs): Violation[] {
  const header = parseHeader(outputs.text('header'));
  const prototypes = new Map([...ourPrototypes(), ...header.routines].map((one) => [one.name, one]));
  const sizes: Sizes = {
    int: 'int32_t',
    SCOTCH_GraphPart2: 'int8_t',
    SCOTCH_Num: `int${outputs.number('width')}_t`,
    SCOTCH_Idx: header.indexWidth ? `int${header.indexWidth}_t` : undefined,
  };
  return Object.entries<Declared>(JSON.parse(outputs.text('signatures'))).flatMap(([name, declared]) => {
    const prototype = prototypes.get(name);
    const fault = prototype && faultOf(declared, prototype, sizes);
    if (!fault) return [];
    const expected = declarationOf(prototype);
    const observed = declarationOf({ name, returns: declared.returns, parameters: declared.parameters ?? ['…'] });
    const facts = { output: 'signatures', expected, observed };
    return [{ expected, observed: `${observed}: ${fault}`, facts, symbol: { name, fault: `${name}: ${fault}` } }];
  });
}

function faultOf({ returns, parameters }: Declared, prototype: Omit<Prototype, 'symbol'>, sizes: Sizes) {
  // ctypes takes `int` for a result that nobody has declared, which does no harm where there is none.
  const isIgnored = prototype.returns === 'void' && returns === 'int32_t';
  if (!isIgnored && !fits(returns, prototype.returns, sizes)) return 'the result has another type';
  if (!parameters) return undefined;
  const { length } = prototype.parameters;
  if (parameters.length !== length) return `${length} parameters are due, and it has ${parameters.length}`;
  const at = parameters.findIndex((type, place) => !fits(type, prototype.parameters[place]!, sizes));
  return at < 0 ? undefined : `parameter ${at + 1} has another type`;
}

/** The sign of an integer is not held against it, and `void*` may stand for any pointer. */
function fits(declared: string, type: string, sizes: Sizes): boolean {
  const bare = type.replace(/^&(.*)/, '$1*');
  if (declared.endsWith('*') && bare.endsWith('*'))
    return declared === 'void*' || bare === 'void*' || fits(declared.slice(0, -1), bare.slice(0, -1), sizes);
  if (MPI_HANDLE.test(bare)) return /\*$|^u?int(32|64)_t$/.test(declared);
  if (declared === 'struct') return /^(SCOTCH_[A-Z]\w+|FILE)$/.test(bare) && !(bare in sizes);
  const signed = declared.replace(/^uint/, 'int');
  return bare in sizes ? signed === (sizes[bare] ?? signed.match(/^int(32|64)_t$/)?.[0]) : declared === bare;
}
