"""Words of LLVM's syntax that no definition gives a meaning: those that are harmless, and those that are refused."""

from __future__ import annotations


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


UNMODELLED_OPCODES = _words("""
    addrspacecast alloca atomicrmw callbr catchpad catchret catchswitch cleanuppad cleanupret cmpxchg fence
    getelementptr indirectbr inttoptr invoke landingpad load musttail ptrtoaddr ptrtoint resume store uselistorder
    va_arg
""")
UNMODELLED_TYPES = _words("label metadata opaque ppc_fp128 ptr target token x86_amx x86_fp80 x86_mmx")
UNMODELLED_CONSTANTS = _words("asm blockaddress dso_local_equivalent no_cfi ptrauth")
UNMODELLED_INTRINSICS = _words("""
    aarch64 addressofreturnaddress adjust alloc allow amdgcn annotation arithmetic arm asan bpf call callbr
    clear_cache codeview convert coro debugtrap dx eh experimental fake flt fptrunc frameaddress gcread gcroot gcwrite
    get hexagon hwasan icall init instrprof invariant is launder lifetime load localaddress localescape localrecover
    loongarch loop masked matrix memcpy memmove memset mips modf nvvm objc objectsize pcmarker ppc prefetch preserve
    protected pseudoprobe ptr ptrauth ptrmask public r600 read_register read_volatile_register readcyclecounter
    readsteadycounter reloc reset returnaddress riscv s390 seh set sincos sincospi sponentry spv ssa stackaddress
    stackguard stackprotector stackrestore stacksave start strip swift test thread threadlocal type ubsantrap va_copy
    va_end va_start var ve vp wasm write_register x86 xcore xray
""")
"""The word after `llvm.` in families that are real, so that a call needs no `declare` to be told from a typo."""
UNMODELLED_VECTOR_INTRINSICS = (
    "llvm.vector.deinterleave",
    "llvm.vector.interleave",
    "llvm.vector.partial.",
    "llvm.vector.splice",
)
"""The starts of real names, in a family where most have a definition."""

C_INTEGER_FUNCTIONS = _words("abs ffs ffsl ffsll fls flsl flsll isascii isdigit labs llabs toascii")
C_FLOAT_FUNCTIONS = _words("""
    acos acosh asin asinh atan atan2 atanh cabs cbrt ceil copysign cos cosh cospi erf exp exp10 exp2 expm1 fabs fdim
    floor fmax fmaximum_num fmin fminimum_num fmod hypot ilogb ldexp log log10 log1p log2 logb nearbyint nextafter
    nexttoward pow remainder rint round roundeven scalbln scalbn sin sinh sinpi sqrt tan tanh tgamma trunc
""")
"""Those that LLVM folds by their names. Each also comes with the suffixes `f` and `l`."""
NOT_BUILTIN = "nobuiltin"

CONSTANT_OPCODES = _words("add bitcast extractelement insertelement shufflevector sub trunc xor")
"""Those that LLVM 22 still allows in a constant expression."""
CALL_PREFIXES = _words("notail tail")
LINKAGE = (
    _words("available_externally extern_weak external internal linkonce linkonce_odr private weak weak_odr"),
    _words("dso_local dso_preemptable"),
    _words("default hidden protected"),
    _words("dllexport dllimport"),
)
"""At most one word of each may start a function's header, in this order."""
LOCAL_LINKAGE = _words("internal private")
NOT_FOR_LOCAL_LINKAGE = _words("dllexport dllimport hidden protected")
NOT_FOR_DEFINITIONS = _words("dllimport extern_weak")
CONVENTIONS = r"\w+cc|cc\d+|(?:amdgpu|ptx|spir|aarch64|riscv)_\w+|hhvm_ccc"
"""A pattern for the calling conventions."""

EXTENSIONS = _words("signext zeroext")
ABI_ATTRIBUTES = EXTENSIONS | {"inreg"}
IGNORED_VALUE_ATTRIBUTES = _words("allocalign alignstack immarg noext nofree swiftasync swiftself")
POINTER_ATTRIBUTES = _words("""
    align allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null
    elementtype inalloca initializes nest noalias nocapture nonnull noread nowrite preallocated readnone
    readonly sret swifterror writable writeonly
""")
IMMEDIATE = "immarg"
RETURNED = "returned"
"""The one value attribute that speaks of a parameter and the result together."""

FUNCTION_ATTRIBUTES = _words("""
    alignstack allockind allocsize alwaysinline builtin cold convergent coro_elide_safe coro_only_destroy_when_complete
    disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable inlinehint jumptable minsize
    mustprogress nobuiltin nocallback nocf_check nodivergencesource noduplicate nofree noimplicitfloat noinline nomerge
    nonlazybind nooutline noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind
    null_pointer_is_valid optdebug optforfuzzing optnone optsize safestack sanitize_address sanitize_alloc_token
    sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability sanitize_realtime
    sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack skipprofile speculatable
    speculative_load_hardening ssp sspreq sspstrong uwtable vscale_range willreturn
""")
UNMODELLED_FUNCTION_ATTRIBUTES = _words("""
    NNaN alloc-family asm denormal-fp-math denormal-fp-math-f32 denormal_fpenv naked nocreateundeforpoison personality
    prefix presplitcoroutine prologue returns_twice strictfp
""")
UNMODELLED_STRING_ATTRIBUTES = {
    **dict.fromkeys(("denormal-fp-math", "denormal-fp-math-f32"), ("ieee", "ieee,ieee")),
    **dict.fromkeys(
        ("approx-func-fp-math", "no-infs-fp-math", "no-nans-fp-math", "no-signed-zeros-fp-math", "unsafe-fp-math"),
        ("", "false"),
    ),
}
"""With the values under which each changes nothing."""
CLASHING_ATTRIBUTES = (
    ("signext", "zeroext"),
    ("alwaysinline", "noinline"),
    ("minsize", "optnone"),
    ("optdebug", "optnone"),
    ("optnone", "optsize"),
)
CALL_ONLY_ATTRIBUTES = _words("builtin")
ATTRIBUTE_NEEDS = {"optnone": "noinline"}
DECLARATION_ONLY_ATTRIBUTES = _words("speculatable")
PLACEMENT = _words("addrspace align comdat gc local_unnamed_addr partition section unnamed_addr")
"""What may stand among a function's attributes without being one."""

MEMORY_ACCESS = ("none", "read", "write", "readwrite")
"""In the order that makes the index a mask."""
MEMORY_LOCATIONS = ("argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1", "other")
OLD_MEMORY_ACCESS = {"readnone": "none", "readonly": "read", "writeonly": "write"}
OLD_MEMORY_LOCATIONS = {
    "argmemonly": ("argmem",),
    "inaccessiblememonly": ("inaccessiblemem",),
    "inaccessiblemem_or_argmemonly": ("argmem", "inaccessiblemem"),
}

DEBUG_RECORDS = _words("#dbg_assign #dbg_declare #dbg_declare_value #dbg_label #dbg_value")
UNMODELLED_METADATA = _words("fpmath")
LOAD_METADATA = _words("align dereferenceable dereferenceable_or_null invariant.group nonnull")
INERT_METADATA = _words("DIAssignID annotation dbg make.implicit nosanitize prof srcloc tbaa unpredictable")
LOOP_METADATA = "llvm.loop"
LOOP_PROGRESS = "llvm.loop.mustprogress", "mustprogress"
"""The loop property, and the attribute that it becomes."""

ALIVE2_SPELLINGS = {"nothrow": "nounwind", "errno": "errnomem", "globals": "other"}
ALIVE2_WELL_DEFINED = "noundef"
"""The attribute behind `assume_welldefined` and `, welldefined`."""
ALIVE2_UNMODELLED = _words("""
    assume_align assume_dereferenceable assume_dereferenceable_or_null assume_non_poison assume_nonnull bcmp
    end_lifetime exceptions ffs frexp gep is.constant memcmp memcpy memmove memset objectsize offsetonly ptrmask
    rounding signaling start_lifetime strlen use_provenance
""")
