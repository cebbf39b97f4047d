/** The first `count` results that are not undefined, in the order of the items, however the jobs are timed. */
export async function firstResults<Item, Result>(
  items: readonly Item[],
  { jobs, count = items.length }: { readonly jobs: number; readonly count?: number },
  work: (item: Item) => Promise<Result | undefined>,
): Promise<Result[]> {
  const results: (Result | undefined)[] = [];
  const gathered = () => results.filter((result) => result !== undefined);
  let next = 0;
  const job = async () => {
    while (next < items.length && gathered().length < count) {
      const at = next++;
      results[at] = await work(items[at]!);
    }
  };
  await Promise.all(Array.from({ length: jobs }, job));
  return gathered().slice(0, count);
}
