from tests.chat.conftest import hall, no_unexpected_errors  # noqa: F401
from tests.store.conftest import store, where  # noqa: F401
