"""Context.option_get_num passes a number where Scotch writes through a pointer. It raises, or with a number crashes."""

import ctypes

import scotchpy

scotchpy.Context().option_get_num(0, ctypes.c_int64())
