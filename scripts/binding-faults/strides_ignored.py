"""An array of the right type is passed as it lies, even if it is a column of a table."""

import ctypes

import numpy
from pyscotch import libscotch

convert = libscotch.to_scotch_array


def as_it_lies(array, copy=False):
    if copy or not isinstance(array, numpy.ndarray) or array.dtype != libscotch.get_scotch_dtype():
        return convert(array, copy)
    return array, array.ctypes.data_as(ctypes.POINTER(libscotch.SCOTCH_Num))


libscotch.to_scotch_array = as_it_lies
