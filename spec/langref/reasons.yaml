# Why a section of the LangRef has no definition: patterns of names, and titles of groups. A name counts first.
# A section that matches nothing here is "not written yet".

threads and atomics:
  - fence
  - cmpxchg
  - atomicrmw
  - Element Wise Atomic Memory Intrinsics
  - llvm.threadlocal.address

a promise about memory that later accesses rest on:
  - Memory Use Markers
  - llvm.experimental.noalias.*
  - llvm.type.*

variable arguments:
  - va_arg
  - Variable Argument Handling Intrinsics

an access that a definition cannot describe:
  - llvm.experimental.memset.pattern
  - llvm.experimental.vector.histogram
  - llvm.vp.load.ff
  - llvm.load.relative

exceptions: [invoke, resume, catch*, cleanup*, landingpad, llvm.seh.*]

changing the floating-point environment:
  - Floating Point Environment Manipulation intrinsics

garbage collection and language runtimes:
  - Accurate Garbage Collection Intrinsics
  - Objective-C ARC Runtime Intrinsics
  - llvm.experimental.deoptimize
  - llvm.experimental.guard

the target or the code generator:
  - Code Generator Intrinsics
  - Hardware-Loop Intrinsics
  - Trampoline Intrinsics
  - Preserving Debug Information Intrinsics
  - addrspacecast
  - callbr
  - indirectbr
  - llvm.stackprotector
  - llvm.stackguard
  - llvm.codeview.annotation
  - llvm.reloc.none

what the optimiser knows or chooses:
  - llvm.is.constant
  - llvm.allow.*
