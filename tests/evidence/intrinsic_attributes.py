"""The attributes that LLVM's own table gives each intrinsic. llvmlite can abort the process, so it runs in a child."""

import json
import re
import subprocess
import sys


def declarations(calls):
    """For each call, LLVM's complaint, or the callee's function attributes and the positions of its immediates."""
    child = subprocess.run([sys.executable, "-P", __file__], input=json.dumps(calls), capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    return [_read(json.loads(line)) for line in child.stdout.splitlines()]


def _read(module):
    declared = re.search(r"(?m)^declare .*? @llvm\.[\w.]+\((.*)\)(?: #(\d+))?$", module)
    if not declared:
        return module
    group = re.search(rf"attributes #{declared[2]} = {{(.*)}}", module)
    parameters = [each for each in declared[1].split(", ") if each != "metadata"]
    attributes = set(re.findall(r"\w+(?:\([^)]*\))?", group[1] if group else ""))
    return attributes, [position for position, each in enumerate(parameters) if "immarg" in each]


def main():
    from llvmlite import binding

    for text in json.load(sys.stdin):
        try:
            module = binding.parse_assembly(text, binding.create_context())
            module.verify()
            answer = str(module)
        except RuntimeError as error:
            answer = str(error)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
