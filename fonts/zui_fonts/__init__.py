"""The fonts that zui bundles, unmodified, beside their licences."""

from pathlib import Path

FOLDER = Path(__file__).parent
REGULAR = FOLDER / "Pretendard-Regular.otf"
BOLD = FOLDER / "Pretendard-Bold.otf"
