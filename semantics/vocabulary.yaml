# The words of LLVM's syntax, and what speccheck does with each. No wording edits this file.
#
# A group has one status, whose value is the reason:
#
#   modelled   The other files of this folder give it a meaning.
#   inert      It changes no behaviour that refinement looks at, so either side may add, drop or change it.
#   promise    It has a meaning that is not modelled, and only ever adds UB. The target may drop it.
#              A target that gains or changes it is `unsupported`.
#   compared   It has a meaning that is not modelled. Sides that differ in it are `unsupported`.
#   pinned     As `compared`, and the calls that bear it must all be in the entry block, in the same order.
#   refused    A function that uses it is `unsupported`.
#
# A wording that gives a refused or unlisted word a meaning makes it modelled. Otherwise an unlisted string attribute is
# compared, an unlisted kind of metadata is a promise, an unlisted bundle is refused, and any other word is an error.

function_attributes:
  - modelled: They say how a call may end, what it may touch, and which values vscale may have.
    words: memory mustprogress noreturn nounwind null_pointer_is_valid vscale_range willreturn
  - inert: They guide the optimiser's choices.
    words: >
      alwaysinline cold coro_elide_safe coro_only_destroy_when_complete hot inlinehint minsize noinline nomerge
      nooutline optdebug optforfuzzing optnone optsize noipa
  - inert: They guide code generation.
    words: >
      fn_ret_thunk_extern hybrid_patchable jumptable nocf_check noimplicitfloat nonlazybind noredzone prefalign
      safestack shadowcallstack speculative_load_hardening ssp sspreq sspstrong uwtable
  - inert: They ask a later pass to instrument the function, or not to.
    words: >
      disable_sanitizer_instrumentation noprofile nosanitize_bounds nosanitize_coverage sanitize_address
      sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability
      sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type skipprofile
  - promise: They say what a function, and all that it calls, never does.
    words: nocallback nodivergencesource nofree norecurse nosync
  - promise: A call's callee may be taken to keep it, but no definition is shown to.
    words: speculatable
  - promise: They say what an allocator returns.
    words: allockind allocsize
  - compared: They say whether a callee is the C library's function of that name.
    words: builtin nobuiltin
  - compared: It is part of how a call is made.
    words: alignstack
  - pinned: They tie a call to the other threads that make it.
    words: convergent noduplicate
  - refused: They change what instructions mean.
    words: NNaN denormal_fpenv strictfp
  - refused: They change how a function is entered or left.
    words: asm naked personality preallocated prefix presplitcoroutine prologue returns_twice
  - refused: An opaque callee may always return undef or poison.
    words: nocreateundeforpoison

string_attributes:
  - inert: They guide code generation.
    words: >
      frame-pointer min-legal-vector-width no-inline-line-tables no-jump-tables prefer-vector-width probe-stack
      profile-sample-accurate stack-protector-buffer-size target-cpu target-features tune-cpu use-sample-profile
  - inert: No floating-point operation traps in the default environment.
    words: no-trapping-math
  - refused: Unless they are false, they change what floating-point instructions mean.
    words: approx-func-fp-math no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math unsafe-fp-math

value_attributes:
  - modelled: They make a value poison, or its use UB.
    words: nofpclass noundef range returned
  - inert: It only tells the verifier that an intrinsic's argument is a constant.
    words: immarg
  - compared: They say how a value is passed.
    words: alignstack inreg nest noext signext swiftasync swiftself zeroext
  - promise: They say what a callee does with an argument.
    words: allocalign allocptr
  - modelled: They speak of a pointer, or of the memory behind it.
    words: >
      align byval captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null initializes noalias
      nofree nonnull readnone readonly sret writable writeonly
  - refused: They tie a pointer to a way of passing arguments, or promise what outlasts the function.
    words: byref elementtype inalloca nofreeobj preallocated swifterror
  - refused: They are Alive2's.
    words: noread nowrite

metadata:
  - modelled: Each is read as the attribute of its name.
    words: align dereferenceable dereferenceable_or_null nonnull noundef range
  - inert: They are debug information, or notes for other tools.
    words: >
      DIAssignID alloc_token annotation callee_type dbg exclude func_sanitize heapallocsite kcfi_type nosanitize
      pcsections section_prefix srcloc type vcall_visibility
  - inert: They guide the optimiser's choices, or code generation.
    words: callsite irr_loop make.implicit memprof nontemporal prof unpredictable
  - inert: It speaks of other threads, and there is only one.
    words: mmra
  - modelled: >
      They say which accesses cannot overlap, or what memory cannot change. A proof shows that the target adds no way to
      break one, and a counterexample surely keeps the source's: see `metadata_may_clash`.
    words: alias.scope invariant.load noalias tbaa tbaa.struct
  - promise: They say more of the same kind.
    words: invariant.group llvm.access.group llvm.mem.parallel_loop_access noalias.addrspace
  - promise: They say what a pointer is, or what becomes of it. On an indirect call, `callees` is modelled by `indirect_call`.
    words: callees captures nofree
  - compared: A loop's properties are read one by one. What is left to compare is a node that the input does not show.
    words: llvm.loop
  - refused: They change what an instruction yields, or what a global is.
    words: absolute_symbol fpmath llvm.preserve.access.index

# Any other property of a loop is inert, because it only asks a pass to transform the loop, or not to.
loop_properties:
  - modelled: It is read as the attribute `mustprogress`.
    words: llvm.loop.mustprogress
  - promise: It says that the loop's rounds do not depend on each other.
    words: llvm.loop.parallel_accesses

bundles:
  - modelled: On an assumption, each applies the attribute of its name.
    words: align dereferenceable dereferenceable_or_null nonnull noundef
  - inert: It is what LLVM leaves of an assumption that it has dropped.
    words: ignore
  - compared: It does no more than one that is not listed may, so a proof holds. A counterexample gives `unknown`.
    words: deopt
  - refused: LLVM gives it a meaning of its own. A bundle that is not listed here may read and write any memory.
    words: >-
      cfguardtarget clang.arc.attachedcall convergencectrl deactivation-symbol funclet gc-live gc-transition kcfi
      preallocated ptrauth

# Each is compared. The number is the other way to write it: `cc 8` is `fastcc`.
conventions:
  {ccc: 0, fastcc: 8, coldcc: 9, ghccc: 10, anyregcc: 13, preserve_mostcc: 14, preserve_allcc: 15, swiftcc: 16,
   cxx_fast_tlscc: 17, tailcc: 18, cfguard_checkcc: 19, swifttailcc: 20, preserve_nonecc: 21, x86_stdcallcc: 64,
   x86_fastcallcc: 65, arm_apcscc: 66, arm_aapcscc: 67, arm_aapcs_vfpcc: 68, msp430_intrcc: 69, x86_thiscallcc: 70,
   ptx_kernel: 71, ptx_device: 72, spir_func: 75, spir_kernel: 76, intel_ocl_bicc: 77, x86_64_sysvcc: 78, win64cc: 79,
   x86_vectorcallcc: 80, hhvmcc: 81, hhvm_ccc: 82, x86_intrcc: 83, avr_intrcc: 84, avr_signalcc: 85, amdgpu_vs: 87,
   amdgpu_gs: 88, amdgpu_ps: 89, amdgpu_cs: 90, amdgpu_kernel: 91, x86_regcallcc: 92, amdgpu_hs: 93, amdgpu_ls: 95,
   amdgpu_es: 96, aarch64_vector_pcs: 97, aarch64_sve_vector_pcs: 98, amdgpu_gfx: 100,
   aarch64_sme_preservemost_from_x0: 102, aarch64_sme_preservemost_from_x2: 103, amdgpu_cs_chain: 104,
   amdgpu_cs_chain_preserve: 105, m68k_rtdcc: 106, graalcc: 107, riscv_vector_cc: 110,
   aarch64_sme_preservemost_from_x1: 111, riscv_vls_cc(32): 112, riscv_vls_cc(64): 113, riscv_vls_cc(128): 114,
   riscv_vls_cc(256): 115, riscv_vls_cc(512): 116, riscv_vls_cc(1024): 117, riscv_vls_cc(2048): 118,
   riscv_vls_cc(4096): 119, riscv_vls_cc(8192): 120, riscv_vls_cc(16384): 121, riscv_vls_cc(32768): 122,
   riscv_vls_cc(65536): 123, amdgpu_gfx_whole_wave: 124, cheriot_compartmentcallcc: 125,
   cheriot_compartmentcalleecc: 126, cheriot_librarycallcc: 127}

# The data layout that LLVM infers where a module names only its target. The first pattern that matches the whole
# triple decides. Parts that change no size or alignment are left out.
# Under any other triple the layout is not known.
triples:
  '.*-(.*(x32|ilp32|n32|apcs)|elfiamcu|nacl|lv2|cheri.*)(-.*)?': unknown
  '(x86_64h?|amd64)(-.*)?': p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128
  'i[3-6]86(-.*)?-(darwin|macos|ios)[^-]*': p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128
  'i[3-6]86-(pc|unknown)-(windows-msvc[^-]*|win32)': p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-a:0:32
  'i[3-6]86(-*|(-pc|-unknown|-)?-(unknown|linux|freebsd[^-]*)(-gnu|-musl|-android|-unknown)?)':
    p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32
  '(aarch64|arm64e?)(-apple-(darwin|macos|ios)[^-]*|-pc-windows-msvc[^-]*)':
    p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-Fn32
  '(aarch64|arm64)(-+(unknown|none|arm|linux|gnu|musl|eabi|elf|android[0-9]*))*-*':
    p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-Fn32
  'aarch64_be(-+(unknown|none|arm|linux|gnu|musl|eabi|elf))*-*':
    E-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-Fn32
  '(arm|thumb)(v[4-9](\.[0-9])?(t|te|a|r|m|em|m\.main|m\.base)?)?(-+(unknown|none|arm|linux|(gnu|musl|android)?eabi(hf)?))*-*':
    p:32:32-Fi8-i64:64-v128:64:128-a:0:32
  '(arm|thumb)eb(v[4-9][arm]?)?(-+(unknown|none|arm|linux|(gnu|musl)?eabi(hf)?))*-*': E-p:32:32-Fi8-i64:64-v128:64:128-a:0:32
  '(powerpc|ppc)(-+(unknown|linux|gnu|musl))*-*': E-p:32:32-Fn32-i64:64
  '(powerpc|ppc)64(-+(unknown|linux|gnu))*-*': E-Fi64-i64:64-i128:128
  '(powerpc|ppc)64le(-+(unknown|linux|gnu|musl))*-*': Fn32-i64:64-i128:128
  '(s390x|systemz)(-+(unknown|ibm|linux|gnu))*-*': E-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16
  'riscv32(-.*)?': p:32:32-i64:64
  '(riscv64|loongarch64)(-.*)?': i64:64-i128:128
  'wasm32(-+(unknown|wasi[^-]*))*-*': p:32:32-p10:8:8-p20:8:8-i64:64-i128:128-ni:1:10:20
  'wasm64(-+(unknown|wasi[^-]*))*-*': p10:8:8-p20:8:8-i64:64-i128:128-ni:1:10:20
  'mips(-+(unknown|mti|linux|gnu))*-*': E-p:32:32-i8:8:32-i16:16:32-i64:64
  'mipsel(-+(unknown|mti|linux|gnu))*-*': p:32:32-i8:8:32-i16:16:32-i64:64
  'mips64(-+(unknown|mti|linux|gnu|gnuabi64))*-*': E-i8:8:32-i16:16:32-i64:64-i128:128
  'mips64el(-+(unknown|mti|linux|gnu|gnuabi64))*-*': i8:8:32-i16:16:32-i64:64-i128:128
  'sparc(-.*)?': E-p:32:32-i64:64-i128:128-f128:64
  '(sparcv9|sparc64)(-.*)?': E-i64:64-i128:128
  'nvptx(-.*)?': p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32
  'nvptx64(-.*)?': p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32
  'amdgcn(-.*)?': "p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-\
    p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-\
    A5-G1-ni:7:8:9"

# Names that are real, so that where no definition has one it is `unsupported`, and not taken for a typing error.
real:
  opcodes: >
    addrspacecast alloca atomicrmw callbr catchpad catchret catchswitch cleanuppad cleanupret cmpxchg fence
    getelementptr indirectbr inttoptr invoke landingpad load musttail ptrtoaddr ptrtoint resume store va_arg
  modifiers: atomic inalloca inrange
  types: label metadata opaque ppc_fp128 ptr target token x86_amx x86_mmx
  constants: asm blockaddress dso_local_equivalent no_cfi ptrauth
  # Each follows `llvm.`, and stands for all the names that go on from there.
  intrinsics: >
    aarch64 addressofreturnaddress adjust alloc allow amdgcn annotation arithmetic arm asan bpf call callbr
    clear_cache codeview convert coro debugtrap dx eh experimental fake flt fptrunc frameaddress gcread gcroot gcwrite
    get hexagon hwasan icall init instrprof invariant is launder lifetime load localaddress localescape localrecover
    loongarch loop masked matrix memcpy memmove memset mips modf nvvm objc objectsize pcmarker ppc prefetch preserve
    protected pseudoprobe ptr ptrauth ptrmask public r600 read_register read_volatile_register readcyclecounter
    readsteadycounter reloc reset returnaddress riscv s390 seh set sincos sincospi sponentry spv ssa stackaddress
    stackguard stackprotector stackrestore stacksave start strip swift test thread threadlocal type ubsantrap va_copy
    va_end va_start var ve vp wasm write_register x86 xcore xray
    vector.deinterleave vector.interleave vector.partial vector.splice
  alive2_instructions: >
    assume_align assume_dereferenceable assume_dereferenceable_or_null assume_non_poison assume_nonnull bcmp
    end_lifetime exceptions ffs frexp gep is.constant memcmp memcpy memmove memset objectsize offsetonly ptrmask
    rounding signaling start_lifetime strlen use_provenance
  # The functions of the C library that LLVM folds by name. Each float function also has the suffixes `f` and `l`.
  c_other_functions: >
    _Exit _exit abort exit getchar getchar_unlocked putchar putchar_unlocked
    aligned_alloc atoi atol atoll bcmp bcopy bzero calloc fprintf fputc fputs free frexp frexpf frexpl fwrite index malloc
    memalign memccpy memchr memcmp memcpy memmove mempcpy memrchr memset memset_pattern16 memset_pattern4
    memset_pattern8 modf modff modfl nan nanf posix_memalign printf putc puts realloc reallocf remquo remquof rindex sincos
    sincosf snprintf sprintf stpcpy stpncpy strcasecmp strcat strchr strcmp strcpy strcspn strdup strlcat strlcpy strlen
    strncasecmp strncat strncmp strncpy strndup strnlen strpbrk strrchr strspn strstr strtod strtof strtol strtoll strtoul
    strtoull valloc vfprintf vprintf vsnprintf vsprintf wcslen _Znwm _Znam _Znwj _Znaj _ZdlPv _ZdaPv _ZdlPvm _ZdaPvm
    __memcpy_chk __memmove_chk __mempcpy_chk __memset_chk __snprintf_chk __sprintf_chk __stpcpy_chk __stpncpy_chk
    __strcat_chk __strcpy_chk __strlen_chk __strncat_chk __strncpy_chk
    feclearexcept fegetenv fegetround feholdexcept feraiseexcept fesetenv fesetround fetestexcept feupdateenv
  c_integer_functions: abs ffs ffsl ffsll fls flsl flsll htonl htons isascii isdigit labs llabs ntohl ntohs toascii
  c_float_functions: >
    acos acosh asin asinh atan atan2 atanh cabs cbrt ceil copysign cos cosh cospi erf erfc exp exp10 exp2 expm1 fabs fdim
    floor fmax fmaximum_num fmin fminimum_num fmod hypot ilogb ldexp log log10 log1p log2 logb nearbyint nextafter
    nexttoward pow remainder rint round roundeven scalbln scalbn sin sinh sinpi sqrt tan tanh tgamma trunc
    fma lgamma llrint llround lrint lround

# Where LLVM's parser and verifier allow a word.
allowed:
  in_constant_expressions: >
    add addrspacecast bitcast extractelement getelementptr insertelement inttoptr ptrtoaddr ptrtoint shufflevector sub
    trunc xor
  on_parameters_only: >
    allocalign allocptr byref byval captures dead_on_return dead_on_unwind elementtype immarg inalloca initializes nest
    nofree preallocated readnone readonly returned sret swiftasync swifterror swiftself writable writeonly
  on_integers_only: allocalign signext zeroext
  on_pointers_only: >
    allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null elementtype
    inalloca initializes nest noalias nofreeobj nonnull preallocated readnone readonly sret swifterror writable
    writeonly
  on_pointers_or_their_vectors: align
  on_calls_only: builtin
  on_a_call_if_on_its_callee: speculatable
  as_metadata_on_loads: align dereferenceable dereferenceable_or_null nonnull noundef range
  as_metadata_on_calls: noundef range
  with_arguments: alignstack allocsize prefalign uwtable vscale_range

# No value or function has two words of one line.
clashes:
  - noext signext zeroext
  - readnone readonly writeonly
  - readnone writable
  - readonly writable
  - byref byval inalloca nest preallocated sret
  - byref byval inalloca inreg nest preallocated
  - returned sret
  - alwaysinline noinline
  - minsize optnone
  - optdebug optnone
  - optnone optsize
  - sanitize_realtime sanitize_realtime_blocking

# A function with the first must have the second.
needs: {optnone: noinline}

# The attributes that are compared only while `options.abi_attributes` lists them.
compared_by_option: inreg signext zeroext

# The promises that a function keeps if it calls nothing and makes no volatile access.
kept_by_leaves: nocallback nofree norecurse nosync
# A volatile access does not break these.
kept_by_accesses: nocallback nofree norecurse
# Callees may make the same promise instead, and for these it is enough that they write nothing.
kept_by_readers: nofree
# A function cannot be entered again through a callee that promises the second.
kept_by_callees_with: {norecurse: nocallback}

# LLVM knows more of a callee that has one of these, on itself or on a parameter, than that it is opaque.
of_allocators: allocalign allockind allocsize

# What is true of the C library's allocators, so that a call of one may gain it. Each attribute is followed by its
# arguments, with words in sorted order, and a parameter's is preceded by its position.
c_allocators:
  malloc: [nofree, allockind alloc uninitialized, allocsize 0, alloc-family malloc]
  calloc: [nofree, allockind alloc zeroed, allocsize 0 1, alloc-family malloc]
  aligned_alloc: [nofree, allockind aligned alloc uninitialized, allocsize 1, alloc-family malloc, 0 allocalign]
  realloc: [allockind realloc, allocsize 1, alloc-family malloc, 0 allocptr]
  free: [allockind free, alloc-family malloc, 0 allocptr]

# The intrinsics that once took a size before their other arguments. LLVM drops it as it reads the call.
once_sized: llvm.lifetime.end llvm.lifetime.start
# These once took an alignment after their pointer, at this position. LLVM makes it the pointer's attribute.
once_aligned: {llvm.masked.load: 1, llvm.masked.gather: 1, llvm.masked.store: 2, llvm.masked.scatter: 2}

alive2_spellings: {nothrow: nounwind, errno: errnomem, globals: other}
