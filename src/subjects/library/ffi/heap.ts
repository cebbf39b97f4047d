import koffi from 'koffi';
import { addressOf, libc } from './libc.ts';

/** By how many bytes the calls of each account have made the heap grow. */
export type Accounts = Map<string, number>;

const FIELDS = 'arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost'.split(' ');

export const canMeterHeap = addressOf(libc, 'mallinfo2') !== undefined;

const statistics = koffi.struct(Object.fromEntries(FIELDS.map((field) => [field, 'size_t'])));
const mallinfo = canMeterHeap ? libc.func('mallinfo2', statistics, []) : undefined;

/** Set only while an account is being charged. */
let growth: number | undefined;

/** Charges an account with the growth of the heap during the `metered` functions that `work` calls. */
export function charge<T>(accounts: Accounts, account: string, work: () => T): T {
  growth = accounts.get(account) ?? 0;
  try {
    return work();
  } finally {
    accounts.set(account, growth);
    growth = undefined;
  }
}

/** The heap is read just before and after the native call, since JavaScript's own buffers come from it too. */
export function metered<Args extends unknown[], Result>(native: (...args: Args) => Result): (...args: Args) => Result {
  return (...args) => {
    if (growth === undefined) return native(...args);
    const before = bytesInUse();
    const result = native(...args);
    growth += bytesInUse() - before;
    return result;
  };
}

/** Exact only with glibc's per-thread cache off, as it is in a worker: a cached block counts as in use. */
function bytesInUse(): number {
  const { uordblks, hblkhd } = mallinfo!();
  return uordblks + hblkhd;
}
