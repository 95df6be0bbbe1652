"""LLVM's folder and JIT, through llvmlite. Either can abort the process, so they run in a child."""

import ctypes
import ctypes.util
import json
import os
import resource
import subprocess
import sys
import traceback

LANE_BYTES = 16
# An exit status that LLVM does not use.
_OUR_FAULT = 99


def ask(requests):
    """A request is a module and, for the JIT, each function's lane count. The answer is `None` where LLVM fails."""
    child = subprocess.run([sys.executable, "-P", __file__], input=json.dumps(requests), capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    return list(map(json.loads, child.stdout.splitlines()))


def _folded(binding, module, machine):
    passes = binding.create_new_module_pass_manager()
    passes.add_sccp_pass()
    passes.add_instruction_combine_pass()
    passes.run(module, binding.create_pass_builder(machine, binding.create_pipeline_tuning_options()))
    return {
        function.name: [str(each).strip() for block in function.blocks for each in block.instructions]
        for function in module.functions
    }


def _run(binding, module, machine, lanes):
    engine, results = binding.create_mcjit_compiler(module, machine), {}
    engine.finalize_object()
    for name, count in lanes.items():
        out = ctypes.create_string_buffer(LANE_BYTES * count)
        ctypes.CFUNCTYPE(None, ctypes.c_void_p)(engine.get_function_address(name))(out)
        results[name] = [int.from_bytes(out.raw[LANE_BYTES * n :][:LANE_BYTES], sys.byteorder) for n in range(count)]
    return results


def _answer(binding, text, lanes):
    machine = binding.Target.from_default_triple().create_target_machine()
    try:
        module = binding.parse_assembly(text)
        module.verify()
        return _folded(binding, module, machine) if lanes is None else _run(binding, module, machine, lanes)
    except RuntimeError as error:
        return str(error)


def _answer_until_abort(binding, requests):
    """The answers of a forked process, as lines. After an abort, a new fork is far quicker than loading LLVM."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with open(writing, "w") as out:
                for request in requests:
                    print(json.dumps(_answer(binding, *request)), file=out, flush=True)
        except Exception:
            traceback.print_exc()
            os._exit(_OUR_FAULT)
        os._exit(0)
    os.close(writing)
    with open(reading) as answers:
        lines = answers.read().splitlines()
    if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == _OUR_FAULT:
        sys.exit(_OUR_FAULT)
    return lines


def main():
    from llvmlite import binding

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    # The JIT calls these for `half` and for wide division.
    for library in filter(None, map(ctypes.util.find_library, ("gcc_s", "m"))):
        binding.load_library_permanently(library)
    requests, lines = json.load(sys.stdin), []
    while len(lines) < len(requests):
        lines += _answer_until_abort(binding, requests[len(lines) :])
        lines += ["null"] * (len(lines) < len(requests))
    print(*lines, sep="\n", end="")


if __name__ == "__main__":
    main()
