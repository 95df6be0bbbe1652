"""LLVM's folder and JIT, through llvmlite. Either can abort the process, so they run in a child."""

import ctypes
import ctypes.util
import json
import subprocess
import sys

LANE_BYTES = 16


def ask(requests):
    """A request is a module and, for the JIT, each function's lane count. The answer is `None` where LLVM fails."""
    answers = []
    while len(answers) < len(requests):
        rest = json.dumps(requests[len(answers) :])
        child = subprocess.run([sys.executable, "-P", __file__], input=rest, capture_output=True, text=True)
        started, *lines = child.stdout.splitlines() or [""]
        assert started == "started", child.stderr
        answers += map(json.loads, lines)
        answers += [None] * (child.returncode != 0)
    return answers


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


def main():
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    # The JIT calls these for `half` and for wide division.
    for library in filter(None, map(ctypes.util.find_library, ("gcc_s", "m"))):
        binding.load_library_permanently(library)
    print("started", flush=True)
    for text, lanes in json.load(sys.stdin):
        machine = binding.Target.from_default_triple().create_target_machine()
        try:
            module = binding.parse_assembly(text)
            module.verify()
            answer = _folded(binding, module, machine) if lanes is None else _run(binding, module, machine, lanes)
        except RuntimeError as error:
            answer = str(error)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
