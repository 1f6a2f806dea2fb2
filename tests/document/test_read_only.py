import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from builder.document import SaveFailed
from builder.games.open_game import open_game
from tests.document.support import KEMPS

NOBODY = 65534


@contextmanager
def ordinary_user():
    """Nothing is read-only to root, which is who runs the tests in a container."""
    if os.geteuid() != 0:
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("protected", [".", "mine.md"])
def test_a_read_only_folder_or_file_is_left_whole(protected):
    example = open_game("kemps")
    tense = example.design.with_feeling("tense")
    # Loads all that saving needs, while the app's own files can still be read.
    example.export_bytes(tense)
    with ordinary_user(), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mine.md")
        path.write_bytes(KEMPS.encode())
        file = open_game(path)
        Path(folder, protected).chmod(0o555)
        with pytest.raises(SaveFailed, match="read-only"):
            file.save(tense)
        assert path.read_bytes() == KEMPS.encode()
