"""What LLVM's parser, verifier and printer make of modules. LLVM can abort, so it runs in a child process."""

import json
import subprocess
import sys


def reprint(modules):
    """For each module, LLVM's complaint and its own text for the module. One of the two is None."""
    answers = []
    while len(answers) < len(modules):
        rest = json.dumps(modules[len(answers) :])
        child = subprocess.run([sys.executable, "-P", __file__], input=rest, capture_output=True, text=True)
        assert child.returncode <= 0, child.stderr
        answers += map(json.loads, child.stdout.splitlines())
        if child.returncode:
            answers.append(["aborted: " + child.stderr, None])
    return answers


def complaints(modules):
    return [complaint for complaint, _ in reprint(modules)]


def main():
    from llvmlite import binding

    for text in json.load(sys.stdin):
        try:
            module = binding.parse_assembly(text, binding.create_context())
            module.verify()
            answer = None, str(module)
        except RuntimeError as error:
            answer = str(error), None
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
