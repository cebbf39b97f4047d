"""Context.random_seed and random_reset take what a void routine leaves in a register for its status."""

import scotchpy

context = scotchpy.Context()
context.random_seed(1)
context.random_reset()
