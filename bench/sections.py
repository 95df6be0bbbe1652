"""Write spec/langref/sections.yaml from a LangRef source: python bench/sections.py LangRef.rst"""

import sys

from speccheck.checks.langref.coverage import SECTIONS, entries_of, entries_yaml
from speccheck.checks.langref.document import markup_of, read_sections, split_lines
from speccheck.model.catalogue.column import read_source

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    source = read_source(sys.argv[1])
    lines = split_lines(source.text)
    entries = entries_of(read_sections(list(enumerate(lines, 1)), markup_of(source.file, lines)))
    if not entries:
        sys.exit(f"{source.file} has no section on an instruction")
    SECTIONS.write_text(entries_yaml(entries), encoding="utf-8")
    print(f"{len(entries)} sections")
