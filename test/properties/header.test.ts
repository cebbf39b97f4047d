import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHeader } from '../../properties/abi/parse-header.ts';

test('reads prototypes through comments, directives, line breaks and parameter names', () => {
  const { routines, ...rest } = parseHeader(`
    /* int SCOTCH_gone_64 (void); */
    typedef long long SCOTCH_Num_64;
    #define SCOTCH_VERSION_64 7
    #define SCOTCH_RELEASE_64 0
    #define SCOTCH_PATCHLEVEL_64 11
    typedef struct {
      double dummy[3];
    } SCOTCH_Context;
    #ifdef __cplusplus
    extern "C" {
    #endif
    int SCOTCH_graphInit_64 (SCOTCH_Graph_64 * const graph); // int SCOTCH_alsoGone (void);
    SCOTCH_Arch_64 *SCOTCH_archAlloc_64(void);
    void SCOTCH_bare (const SCOTCH_Num_64,
                      SCOTCH_Num_64 ** const, unsigned char, ...);
  `);
  expect(rest).toEqual({ suffix: '_64', version: '7.0.11', width: 64, structures: new Map([['SCOTCH_Context', 24]]) });
  expect(routines).toEqual([
    { name: 'SCOTCH_graphInit', symbol: 'SCOTCH_graphInit_64', returns: 'int', parameters: ['SCOTCH_Graph*'] },
    { name: 'SCOTCH_archAlloc', symbol: 'SCOTCH_archAlloc_64', returns: 'SCOTCH_Arch*', parameters: [] },
    {
      name: 'SCOTCH_bare',
      symbol: 'SCOTCH_bare',
      returns: 'void',
      parameters: ['SCOTCH_Num', 'SCOTCH_Num**', 'unsigned char', '...'],
    },
  ]);
});

test('copes with any jumble of C', () => {
  const pieces = fc.constantFrom(
    ...'SCOTCH_graphInit _32 int ( ) * , ; { } /* */ # \n \\ const typedef'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(pieces, { size: 'medium' }), (text) => {
      for (const { name } of parseHeader(text.join('')).routines) expect(name).toMatch(/^SCOTCH_\w+$/);
    }),
    { seed: 1 },
  );
});
