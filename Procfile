worker: python -m bot run --diskless
