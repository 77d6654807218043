import os

import pytest


def require(found, program, how_to_install):
    """Skips the test where a program is missing, except in CI, which must run every test."""
    if not found:
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing(f"{program} is not installed ({how_to_install})")
    return found
