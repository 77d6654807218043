import pytest


@pytest.fixture(autouse=True)
def fixed_adviser(monkeypatch):
    """The regular advises: its play never changes, as the shark's does with each training."""
    monkeypatch.setattr("bluffhouse.bots.coach.turns.ADVISER", "regular")
