"""Those who hear of each change, once it is committed."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Listeners(list[Callable[[T], object]]):
    def tell(self, changed: T) -> T:
        for listener in self:
            listener(changed)
        return changed
