"""Context.thread_spawn hands ctypes a NumPy array where it needs a pointer, so it takes no list of cores."""

import scotchpy

scotchpy.Context().thread_spawn(2, [-1, -1])
