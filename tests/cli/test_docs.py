"""Runs the commands that the manual and the help show."""
import re
import subprocess

import pytest
from conftest import BUILD, ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def sessions():
    for page in PAGES:
        for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
            for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
                command, *shown = example.splitlines()
                yield pytest.param(command, shown, id=f"{page.name}: {command}")


@pytest.fixture
def shell(teeko, tmp_path):
    (tmp_path / "data").symlink_to(ROOT / "data")
    env = {**teeko.env, "PATH": f"{BUILD}:{teeko.env['PATH']}"}
    return lambda command: subprocess.check_output(
        ["bash", "-o", "pipefail", "-c", command], cwd=tmp_path, env=env, text=True, input="")


@pytest.mark.parametrize("command, shown", sessions())
def test_an_example_prints_what_the_page_shows(shell, command, shown):
    """An ellipsis stands for anything."""
    pattern = ".*".join(re.escape(part.strip()) for part in "\n".join(shown).split("…"))
    output = shell(command).expandtabs()
    assert not shown or re.fullmatch(pattern, output.strip(), re.DOTALL), output


def test_the_examples_in_the_help_run(teeko, shell):
    commands = re.findall(r"^  (\w+)  +\w", teeko.text("--help"), re.MULTILINE)
    assert len(commands) >= 13
    left_out = {session.values[0] for session in sessions()}  # those have run already
    left_out |= {"teeko atlas", "teeko verify --all --json"}  # slow
    for command in sorted(set(commands) - {"serve"}):
        for example in teeko.text(command, "--help").split("Examples:\n")[1].splitlines():
            if example.strip() not in left_out:
                shell(example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
    for file, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)", page.read_text()):
        headings = re.findall(r"^#+ (.+)", (page.parent / (file or page)).read_text(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings]
