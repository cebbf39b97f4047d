"""Arch.name asks the bytes that ctypes gives for their `value`."""

import scotchpy

arch = scotchpy.Arch()
arch.cmplt(2)
assert arch.name() == "cmplt"
