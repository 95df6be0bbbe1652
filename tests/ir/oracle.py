"""What LLVM's parser and verifier say of modules. It can abort, so it runs in a child process."""

import json
import subprocess
import sys


def complaints(modules):
    """For each module, LLVM's complaint or None."""
    answers = []
    while len(answers) < len(modules):
        rest = json.dumps(modules[len(answers) :])
        child = subprocess.run([sys.executable, "-P", __file__], input=rest, capture_output=True, text=True)
        assert child.returncode <= 0, child.stderr
        answers += map(json.loads, child.stdout.splitlines())
        if child.returncode:
            answers.append("aborted: " + child.stderr)
    return answers


def main():
    from llvmlite import binding

    for module in json.load(sys.stdin):
        try:
            binding.parse_assembly(module, binding.create_context()).verify()
            complaint = None
        except RuntimeError as error:
            complaint = str(error)
        print(json.dumps(complaint), flush=True)


if __name__ == "__main__":
    main()
