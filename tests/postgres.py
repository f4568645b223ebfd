import pytest

from testbed.cluster import Cluster, find_programs


@pytest.fixture(scope="session")
def cluster():
    programs = find_programs()
    if programs is None:
        pytest.skip("PostgreSQL's server is not installed")
    with Cluster(programs, durable=False) as cluster:
        yield cluster


@pytest.fixture
def postgres(cluster):
    """A running cluster, even if the last test stopped it."""
    cluster.start()
    return cluster
