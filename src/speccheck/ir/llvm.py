"""Bitcode to text, through llvmlite."""

from __future__ import annotations

import sys

from speccheck import limits
from speccheck.errors import InputError

_MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")


def is_bitcode(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def disassemble(data: bytes) -> str:
    """LLVM can abort on bad bitcode, so it runs in a child process. An error has no place."""
    import subprocess

    command = [sys.executable, "-P", "-m", __name__]
    try:
        child = subprocess.run(command, input=data, capture_output=True, timeout=limits.BITCODE_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise InputError(f"LLVM did not read this bitcode within {limits.BITCODE_SECONDS} s") from None
    if child.returncode:
        said = child.stderr.decode(errors="replace").strip().splitlines()
        raise InputError(f"LLVM cannot read this bitcode: {said[-1] if said else 'it crashed'}")
    return child.stdout.decode(errors="replace")


def _main() -> None:
    from llvmlite import binding

    try:
        module = binding.parse_bitcode(sys.stdin.buffer.read())
    except RuntimeError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(str(module).encode())


if __name__ == "__main__":
    _main()
