import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesSince, MOST_CHANGES, MOST_LINES } from '../../../src/targets/source/changes.ts';

const PATH = 'libscotch/a.c';
const treeOf = (body: string[]) => ({
  version: '1.0.0',
  files: new Map([[PATH, Buffer.from(['int', 'work ()', '{', ...body, '}', ''].join('\n'))]]),
});
const statements = (count: number, name = 'a') => Array.from({ length: count }, (_, at) => `  ${name}${at} ++;`);
const changes = (before: string[], after: string[]) => changesSince(treeOf(before), treeOf(after), 'HEAD');
const textOf = ({ files }) => files.get(PATH).toString();

test('undoing the one change of a tree gives its baseline', () => {
  const small = fc.nat(MOST_LINES);
  fc.assert(
    fc.property(fc.nat(10), small, small, (at, removed, added) => {
      fc.pre(removed !== added || removed === 1);
      const before = statements(20);
      const [one, ...others] = changes(before, before.toSpliced(at, removed, ...statements(added, 'b')));
      expect(others).toEqual([]);
      expect(one.change).toEqual({ file: 'a.c', line: at + 4, function: 'work', since: 'HEAD' });
      expect(textOf(one.undone)).toBe(textOf(treeOf(before)));
    }),
    { seed: 1 },
  );
});

test('edits of neighbouring lines are undone one by one', () => {
  const undone = changes(['  a ++;', '  b ++;'], ['  a --;', '  b --;']).map(({ undone }) => textOf(undone));
  expect(undone).toEqual([textOf(treeOf(['  a ++;', '  b --;'])), textOf(treeOf(['  a --;', '  b ++;']))]);
});

test('comments and spacing are no change', () => {
  expect(changes(['  a ++;'], ['/* why */', '  a++; /* one more */\r'])).toBeUndefined();
});

test('a long change is left out, and so are all if there are too many', () => {
  expect(changes(statements(3), [...statements(3), ...statements(MOST_LINES + 1, 'b')])).toEqual([]);
  expect(changes(statements(MOST_CHANGES), statements(MOST_CHANGES, 'b'))).toHaveLength(MOST_CHANGES);
  expect(changes(statements(MOST_CHANGES + 1), statements(MOST_CHANGES + 1, 'b'))).toEqual([]);
});
