"""Runs each `node:test` file in this folder."""

import pytest

from tests.javascript import FOLDER, run_node

FILES = sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*.test.js"))


@pytest.mark.parametrize("file", FILES)
def test_its_tests_pass(file):
    report = run_node("--test-reporter=tap", FOLDER / file)
    assert "\nok 1 " in report
