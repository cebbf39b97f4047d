"""What an adapter needs to be one rank of an MPI job."""

from __future__ import annotations

from dataclasses import replace

from binding import Binding
from mpi4py import MPI


def as_rank(binding: Binding) -> Binding:
    world = MPI.COMM_WORLD
    return replace(
        binding,
        hello={**binding.hello, "rank": world.rank, "ranks": world.size},
        prelude=f"from mpi4py import MPI\n{binding.prelude.lstrip()}",
        agree=_start_together,
    )


def _start_together(reason: str | None) -> str | None:
    """A rank that left a case out would keep the others waiting."""
    world = MPI.COMM_WORLD
    world.Barrier()
    # PT-Scotch uses the communicator as it is, so this case would take what an earlier one never received for its own.
    status = MPI.Status()
    while world.Iprobe(status=status):
        world.Recv(bytearray(status.Get_count()), status.source, status.tag)
    return next(filter(None, world.allgather(reason)), None)
