import { expect, test } from 'vitest';
import { siteOf } from '../../../src/model/death.ts';
import { failuresOf } from '../../../src/model/finding.ts';
import { findProperty, waiverFor } from '../../../src/property/suite.ts';
import suite from '../../../src/suite.ts';
import { cliReport } from '../../helpers/cli.ts';
import { CRASH, faultySource } from './fixtures/faulty-source.ts';

/** The ten library defects that touch the largest share of a property, each with a fault that needs such a case. */
const IN_WIDEST = [
  {
    defect: 'mesh-container',
    property: 'context/bound-mesh',
    file: 'library_mesh.c',
    function: 'SCOTCH_meshSave',
    // The defect breaks this clause too, so only the mended build can tell them apart.
    code: 'if ((* (const int *) meshptr & 0x4000) != 0) return (1);',
    clause: 'same-as-plain',
  },
  {
    defect: 'map-choice-many-clusters',
    property: 'mapping/cluster-choice',
    file: 'library_graph_map.c',
    function: 'SCOTCH_stratGraphMap',
    code: 'if (strncmp (string, "r{sep=g}|r{sep=/", 16) == 0) return (1);',
    clause: 'succeeds',
  },
  {
    defect: 'order-failure-ignored',
    property: 'mesh/corners',
    file: 'library_mesh_order.c',
    function: 'SCOTCH_meshOrderComputeList',
    code: `{ const Mesh * m = (Mesh *) libmeshptr; if (((m->flagval & 0x4000) == 0) && (m->vnlotax != NULL) && (m->vnodnbr > 0) && (m->vnlotax[m->vnodbas] > 1) && (m->vendtax[m->vnodbas] == m->verttax[m->vnodbas])) ${CRASH} }`,
  },
  {
    defect: 'arch-load-bad-file',
    property: 'files/architecture-cut-short',
    file: 'arch_hcub.c',
    function: 'archHcubArchLoad',
    code: CRASH,
  },
  {
    defect: 'overlap-edges-empty-part',
    property: 'strategy/overlap',
    file: 'wgraph_part_es.c',
    function: 'wgraphPartEs',
    code: 'if ((grafptr->partnbr > 1) && (grafptr->s.vertnbr < grafptr->partnbr)) return (1);',
    clause: 'succeeds',
  },
  {
    defect: 'map-refiner-restarts',
    property: 'partition/refinement',
    file: 'kgraph_map_ml.c',
    function: 'kgraphMapMl',
    code: `if ((grafptr->s.edgenbr == 0) && (grafptr->s.vertnbr > 3) && (grafptr->pfixtax == NULL) && (grafptr->r.m.parttax == NULL) && (archDomSize (grafptr->m.archptr, &grafptr->m.domnorg) > 2)) ${CRASH}`,
  },
  {
    defect: 'match-divides-by-zero',
    property: 'partition/refinement',
    file: 'library_graph_map.c',
    function: 'graphMapCompute2',
    code: `if ((vfixnbr == 3) && (mapoptr == NULL)) ${CRASH}`,
  },
  {
    defect: 'band-anchors-old-part',
    property: 'partition/refinement',
    file: 'kgraph_map_bd.c',
    function: 'kgraphMapBd',
    code: `if ((orggrafptr->r.m.parttax != NULL) && (orggrafptr->r.m.domnnbr == 1) && (orggrafptr->m.domnnbr > 2)) ${CRASH}`,
  },
  {
    defect: 'overlap-empty-side',
    property: 'partition/overlap-corners',
    file: 'library_graph_part_ovl.c',
    function: 'SCOTCH_graphPartOvl',
    code: '{ const Graph * g = (Graph *) libgrafptr; if ((partnbr == 3) && (g->velotax != NULL) && (g->vertnbr > 1) && (g->velotax[g->baseval] != g->velotax[g->baseval + 1])) return (0); }',
    clause: 'part-range',
  },
  {
    defect: 'mesh-minimum-degree-stops-early',
    property: 'mesh/methods',
    file: 'hmesh_order_hd.c',
    function: 'hmeshOrderHd',
    code: `if (meshptr->m.velmnbr == 3) ${CRASH}`,
  },
];

/** It prints the error of arch-build2-coarsening-stalls, which only Scotch 6 has, in cases that another defect touches. */
const LIKE_A_FIXED_DEFECT = {
  defect: 'arch-build2-gapped-loads',
  property: 'mapping/terminals',
  file: 'library_arch_build.c',
  function: 'SCOTCH_archBuild2',
  code: '{ const Graph * g = (Graph *) libgrafptr; Gnum v; if ((g->edlotax != NULL) && (g->baseval == 0) && (g->vertnbr > 2)) for (v = 0; v < g->vertnbr; v ++) if (g->vendtax[v] > g->edgenbr) { errorPrint ("cannot coarsen graph"); return (1); } }',
  clause: 'succeeds',
};

const FAULTS = [...IN_WIDEST, LIKE_A_FIXED_DEFECT];

test('a fault inside a trigger is new: in the ten widest, and if it looks like a fixed defect', {
  timeout: 900_000,
}, async (context) => {
  const target = await faultySource(context, FAULTS);
  const only = FAULTS.flatMap(({ property }) => ['--only', property]);
  const { report } = await cliReport(['--target', target, '--seed', '1', ...only]);
  const failures = report.findings.filter(({ status }) => status === 'new').flatMap(failuresOf);
  const caught = FAULTS.filter(({ defect, property, clause, function: name }) => {
    const waiver = waiverFor(suite, findProperty(suite, property), [defect]);
    return failures.some(
      (one) =>
        one.property === property &&
        (clause ? one.clause === clause : siteOf(one.facts)?.function === name) &&
        waiver.touches(one.case.inputs),
    );
  });
  expect(caught.map(({ defect }) => defect)).toEqual(FAULTS.map(({ defect }) => defect));
});
