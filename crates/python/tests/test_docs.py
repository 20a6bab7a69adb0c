import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs/python.md"


def test_the_manuals_code_runs_from_top_to_bottom():
    names = {}
    for block in re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL):
        exec(block, names)  # noqa: S102
    assert names["record"].startswith("twenty48 record") and names["report"].games == 1000
