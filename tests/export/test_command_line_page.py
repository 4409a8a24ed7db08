import re

SHARED = {"--help", "--output", "--force"}


def test_the_page_has_every_command_with_every_option(firkin, source_dir):
    sections = re.split(r"^## (\w+)$", (source_dir / "docs/command-line.md").read_text(), flags=re.M)
    described = dict(zip(sections[1::2], sections[2::2]))
    assert list(described) == re.findall(r"^  ([a-z]+)  +[A-Z]", firkin("--help").stdout, re.M)

    for command, section in described.items():
        text = sections[0] + section if "all the shared" in section else section
        options = set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", firkin(command, "--help").stdout, re.M))
        assert options - SHARED <= set(re.findall(r"--[\w-]+", text)), command
