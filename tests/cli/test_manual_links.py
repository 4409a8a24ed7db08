import re


def anchors_of(page):
    text = re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)}


def links_of(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        yield (page.parent / path if path else page).resolve(), anchor


def test_every_link_leads_somewhere_and_the_readme_to_every_page(source_dir):
    readme, pages = source_dir / "README.md", set(source_dir.glob("docs/*.md"))
    broken = [(page.name, target.name, anchor)
              for page in [readme, source_dir / "CHANGELOG.md", *pages] for target, anchor in links_of(page)
              if not target.exists() or (anchor and anchor not in anchors_of(target))]
    assert broken == []
    assert pages - {target for target, _ in links_of(readme)} == set()
