# Why a section of the LangRef has no definition: patterns of names, and titles of groups. A name counts first.
# A section that matches nothing here is "not written yet".

memory and pointers:
  - Memory Access and Addressing Operations
  - Masked Vector * Intrinsics
  - Memory Use Markers
  - Element Wise Atomic Memory Intrinsics
  - Variable Argument Handling Intrinsics
  - Trampoline Intrinsics
  - Preserving Debug Information Intrinsics
  - ptrto*
  - inttoptr
  - addrspacecast
  - va_arg
  - indirectbr
  - llvm.mem*
  - llvm.experimental.memset.*
  - llvm.experimental.noalias.*
  - llvm.experimental.vector.histogram
  - llvm.matrix.column.*
  - "*.vp.*load*"
  - "*.vp.*store"
  - llvm.vp.gather
  - llvm.vp.scatter
  - llvm.vp.*ptr*
  - llvm.loop.dependence.*
  - llvm.var.annotation
  - llvm.ptr.annotation
  - llvm.annotation
  - llvm.objectsize
  - llvm.load.relative
  - llvm.ptrmask
  - llvm.threadlocal.address
  - llvm.type.*
  - llvm.stackprotector
  - llvm.stackguard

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
  - callbr
  - llvm.codeview.annotation
  - llvm.experimental.get.vector.length
  - llvm.reloc.none

what the optimiser knows or chooses:
  - llvm.is.constant
  - llvm.allow.*
  - llvm.experimental.widenable.condition
  - llvm.fake.use
