"""Succeeds if pyscotch finds a library of the width that PYSCOTCH_INT_SIZE names."""

import pyscotch

pyscotch.scotch_version()
