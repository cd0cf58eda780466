"""Languages that a test adds, as real folders."""

import shutil
from contextlib import contextmanager
from unittest.mock import patch

from core import i18n
from webapp.render.environment import environment, macros


@contextmanager
def added_languages(folder, *codes):
    """Each is a copy of English that names itself by its code, in its name and in the command /play."""
    locales = shutil.copytree(i18n.LOCALES, folder / "locales")
    for code in codes:
        for file in shutil.copytree(locales / "en", locales / code).iterdir():
            texts = file.read_text("utf-8").replace("= English\n", f"= {code}\n")
            file.write_text(texts.replace("= Choose a game\n", f"= {code}\n"), "utf-8")
    # What has been read of the other languages stays true, and takes seconds to read again.
    listings = (i18n.languages, environment, macros)
    try:
        with patch.object(i18n, "LOCALES", locales):
            for listing in listings:
                listing.cache_clear()
            yield
    finally:
        for listing in listings:
            listing.cache_clear()
