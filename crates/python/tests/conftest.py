import pytest


@pytest.fixture(autouse=True, scope="session")
def home_of_their_own(tmp_path_factory):
    """Keeps the tests out of the user's games and cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TWENTY48_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("TWENTY48_CACHE", raising=False)
        yield
