"""How a renderer asks for what an earlier build has made."""

from collections.abc import Callable


class Cache:
    """This one keeps nothing. A build's own is in `pipeline/cache_file.py`."""

    def made(self, make: Callable[[], bytes], *recipe: object) -> bytes:
        """`make()`, or what it once gave for the same recipe.

        The recipe is all that `make` depends on, apart from the program: assets, and values that
        JSON can hold. `make` must find no diagnostics, and put no span in what it gives, since the
        recipe may be the same after text has moved.
        """
        return make()


NO_CACHE = Cache()
