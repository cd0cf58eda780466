"""Finding reference cycles, whose collection stops every table for as long as it takes."""

import gc
from contextlib import contextmanager

PACKAGES = ("core.", "tgbot.", "webapp.")


@contextmanager
def left_in_cycles():
    """Gives a set that, after the block, names Stolik's classes whose objects were left in cycles."""
    names = set()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        yield names
        gc.collect()
        kinds = set(map(type, gc.garbage))
        names.update(kind.__qualname__ for kind in kinds if kind.__module__.startswith(PACKAGES))
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
