"""Where the files that ship beside the code are, in a checkout and in an installed wheel alike."""

from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent

TEMPLATES = _ROOT / "templates"
LOCALES = TEMPLATES / "locales"
MIGRATIONS = _ROOT / "migrations"
