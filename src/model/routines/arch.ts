import { arch, domain, graph, input, num, type RoutineTable, reading, strategy, writing } from './roles.ts';

const fromGraph = { arch, graph, count: num, list: input };
const plane = { arch, x: num, y: num };
const space = { arch, dimensions: num, sizes: input };

export const archRoutines = {
  archAlloc: { returns: { allocates: 'Arch' }, parameters: {} },
  archSizeof: { returns: 'int', parameters: {} },
  archInit: { returns: 'status', parameters: { arch }, freedBy: 'archExit' },
  archExit: { returns: 'void', parameters: { arch } },
  archLoad: { returns: 'status', parameters: { arch, file: reading } },
  archSave: { returns: 'status', parameters: { arch, file: writing } },
  archName: { returns: 'text', parameters: { arch } },
  archSize: { returns: 'num', parameters: { arch } },
  archVar: { returns: 'int', parameters: { arch } },

  archBuild: { returns: 'status', parameters: { ...fromGraph, strategy } },
  archBuild0: { returns: 'status', parameters: { ...fromGraph, strategy } },
  archBuild2: { returns: 'status', parameters: fromGraph },
  archCmplt: { returns: 'status', parameters: { arch, size: num } },
  archCmpltw: { returns: 'status', parameters: { arch, size: num, weights: input } },
  archHcub: { returns: 'status', parameters: { arch, dimensions: num } },
  archMesh2: { returns: 'status', parameters: plane },
  archMesh3: { returns: 'status', parameters: { ...plane, z: num } },
  archMeshX: { returns: 'status', parameters: space },
  archTorus2: { returns: 'status', parameters: plane },
  archTorus3: { returns: 'status', parameters: { ...plane, z: num } },
  archTorusX: { returns: 'status', parameters: space },
  archTleaf: { returns: 'status', parameters: { arch, levels: num, sizes: input, linkCosts: input } },
  archSub: { returns: 'status', parameters: { arch, parent: arch, count: num, terminals: input } },
  archVcmplt: { returns: 'status', parameters: { arch } },
  archVhcub: { returns: 'status', parameters: { arch } },

  archDomAlloc: { returns: { allocates: 'ArchDom' }, parameters: {} },
  archDomSizeof: { returns: 'int', parameters: {} },
  archDomFrst: { returns: 'status', parameters: { arch, domain } },
  archDomTerm: { returns: 'status', parameters: { arch, domain, terminal: num } },
  archDomNum: { returns: 'num', parameters: { arch, domain } },
  archDomSize: { returns: 'num', parameters: { arch, domain } },
  archDomWght: { returns: 'num', parameters: { arch, domain } },
  archDomDist: { returns: 'num', parameters: { arch, from: domain, to: domain } },
  archDomBipart: { returns: 'status', parameters: { arch, domain, first: domain, second: domain } },
} as const satisfies RoutineTable;
