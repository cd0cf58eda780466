import pytest

from tests.clock import HurriedClock


@pytest.fixture
def clock():
    """The waits of a race pass by themselves. Tests of those waits bring a clock that stands still."""
    return HurriedClock()
