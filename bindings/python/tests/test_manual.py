"""The Python examples of the manual and the README."""

import doctest
import runpy

import pytest
from common import ROOT


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "bindings/python/README.md"])
def test_the_examples_print_what_the_page_says(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / page).read_text().replace("\n```", "\n\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_learning_curve_is_drawn(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("MPLBACKEND", "agg")
    main = runpy.run_path(ROOT / "examples/learning_curve.py")["main"]
    main.__globals__.update(POSITIONS=400, EPOCHS=2)
    main(tmp_path / "curve.png")
    assert "overall" in capsys.readouterr().out
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
