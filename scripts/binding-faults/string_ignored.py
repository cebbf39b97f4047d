"""An ordering strategy string is parsed, and then the default is used."""

from pyscotch.strategy import Strategy

parse = Strategy.set_ordering


def discarding(self, source):
    parse(self, source)
    self.reset()


Strategy.set_ordering = discarding
