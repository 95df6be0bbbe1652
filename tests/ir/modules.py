"""Seeded modules that use memory, attributes and metadata in every place and spelling. Most are valid."""

LAYOUTS = ["", "", "E", "p:32:32-i64:64", "e-p:64:64:64:32-p1:16:16-i32:64-a:16:128-v64:32", "i16:32:64-f64:32:64-Fi16"]
TYPES = [
    "i8",
    "i32",
    "i64",
    "i7",
    "i128",
    "double",
    "ptr",
    "<2 x i32>",
    "<3 x i8>",
    "[2 x i16]",
    "%pair",
    "<{ i8, i32 }>",
]
POINTERS = ["ptr %p", "ptr %p", "ptr @g", "ptr @table", "ptr @h", "ptr null", "i8* %p", "%pair* %p", "void (i8)* @h"]
ON_FUNCTIONS = """
    nounwind|willreturn|noreturn|nosync|nofree|cold|convergent|noinline|readnone|readonly|writeonly|argmemonly
    |inaccessiblememonly|inaccessiblemem_or_argmemonly|memory(none)|memory(readwrite)|memory(read, argmem: none)
    |memory(argmem: write, errnomem: read)|memory(write, inaccessiblemem: readwrite)|"key"="1"|"key"="2"|"k\\65y"
    |"noreturn"|"denormal-fp-math"="preserve-sign"|"denormal-fp-math-f32"="ieee,dynamic"|"no-nans-fp-math"="false"
    |vscale_range(2)|vscale_range(1,4)"""
WRONG_ON_FUNCTIONS = (
    "noundef|nonnull|nounwind(1)|memory()|memory(argmem: read, none)|vscale_range(3)|zeroext|range(i8 0, 1)"
)
ON_POINTERS = """
    nonnull|noundef|align 8|align(2)|dereferenceable(4)|dereferenceable(16)|dereferenceable_or_null(8)|noalias|nofree
    |nocapture|captures(none)|captures(address)|captures(ret: address, provenance)|captures(address, provenance)
    |captures(address_is_null, ret: read_provenance)|readonly|writeonly|readnone|initializes((0, 4), (8, 12))
    |initializes((-4, 0))|byval(%pair)|dead_on_return|inreg|"tag"="x\""""
WRONG_ON_POINTERS = """
    align 3|align 0|dereferenceable(0)|zeroext|range(i8 0, 1)|nofpclass(nan)|captures(none, address)|captures()
    |initializes((4, 4))|initializes((0, 4), (4, 8))|immarg|nounwind|byval|byval(void)"""
CONVENTIONS = ["", "", "", "ccc", "cc 0", "fastcc", "cc8", "cc 10", "cc 200"]
NODES = {
    "range": "!{i32 0, i32 4}",
    "ranges": "!{i32 -2, i32 1, i32 5, i32 9}",
    "empty": "!{}",
    "eight": "!{i64 8}",
    "root": '!{!"root"}',
    "int": '!{!"\\69nt", {root}, i64 0}',
    "tag": "!{{int}, {int}, i64 0}",
    "domain": "distinct !{{domain}}",
    "first": "distinct !{{first}, {domain}}",
    "second": "!{{second}, {domain}}",
    "progress": '!{!"llvm.loop.mustprogress"}',
    "followup": '!{!"llvm.loop.unroll.followup_all", {progress}}',
    "loop": "distinct !{{loop}, {followup}, {progress}}",
    "lazy": "distinct !{{lazy}, {followup}}",
}


class Writer:
    def __init__(self, random):
        self.random = random
        self.pick = random.choice
        self.groups = []

    def rarely(self, wrong, right=""):
        return self.pick(wrong) if self.random.random() < 0.01 else right

    def some(self, right, wrong, most):
        chosen = self.random.choices(right.split("|"), k=self.random.randint(0, most))
        return " ".join(each.strip() for each in (*chosen, self.rarely(wrong.split("|"))))

    def function_attributes(self):
        parts = [self.some(ON_FUNCTIONS, WRONG_ON_FUNCTIONS, 2)]
        for _ in range(self.pick([0, 1, 1, 2])):
            number = len(self.groups)
            self.groups.append(f"attributes #{number} = {{ cold {self.some(ON_FUNCTIONS, 'noundef', 3)} }}")
            parts.append(f"#{self.pick(['', '0'])}{number}")
        self.random.shuffle(parts)
        return " ".join(parts)

    def pointer_attributes(self):
        return self.some(ON_POINTERS, WRONG_ON_POINTERS, 2)

    def align(self):
        return self.rarely(
            [", align 3", ", align 0", ", align 8589934592"], self.pick(["", "", ", align 1", ", align 64"])
        )

    def attachments(self, *own):
        shared = ["!tbaa {tag}", "!alias.scope !{{first}}", "!noalias !{{second}, {first}}", "!mine {int}", "!mine !{}"]
        wrong = [", !range {eight}", ", !align {range}", ", !align !{i64 3}"]
        return "".join(
            f", {each}" for each in self.random.choices([*own, *shared], k=self.pick([0, 1, 1, 2]))
        ) + self.rarely(wrong)

    def instruction(self, convention):
        pick, pointer = self.pick, self.pick(POINTERS)
        count, space = pick(["", ", i64 %n", ", i32 1"]), pick(["", ", addrspace(1)"])
        volatile, flags = pick(["", "volatile"]), pick(["", "inbounds", "nuw", "nusw nuw", "nuw inbounds nuw"])
        path = pick(["i8, {}, i64 %n", "%pair, {}, i64 1, i32 1", "[9999 x %pair], {}, i8 0, i64 %n, i32 0", "i32, {}"])
        path = pick([path, path, "%pair, {}, <2 x i64> %v, <2 x i32> <i32 1, i32 1>"])
        path = self.rarely(
            ["%pair, {}, i64 0, i64 1", "%pair, {}, i64 0, i32 2", "i8, {}, i64 0, i64 0", "i8, i64 0"], path
        )
        return pick(
            [
                lambda: f"load {volatile} {pick(TYPES)}, {pointer}{self.align()}{self.attachments('!noundef {empty}')}",
                lambda: f"load i32, {pointer}{self.attachments('!range {range}', '!range {ranges}')}",
                lambda: (
                    f"load ptr, {pointer}"
                    + self.attachments("!nonnull !{}", "!align {eight}", "!dereferenceable {eight}")
                ),
                lambda: f"store {volatile} {pick(TYPES)} poison, {pointer}{self.align()}{self.attachments()}",
                lambda: f"alloca {pick(TYPES)}{count}{self.align()}{space}",
                lambda: f"getelementptr {flags} {path.format(pointer)}",
                lambda: f"store ptr getelementptr {flags} (%pair, ptr @g, i64 1, i32 1), ptr inttoptr (i64 8 to ptr)",
                lambda: (
                    f"call {convention} void @callee(ptr {self.pointer_attributes()} %p) {self.function_attributes()}"
                ),
                lambda: f"{pick(['', 'tail'])} call i8 (ptr, ...) @print({pointer}, i64 noundef %n)",
                lambda: f"call {pick(CONVENTIONS)} {pick(['', 'align 4', 'noalias'])} ptr %p(i64 %n)",
                lambda: f"call i64 @llvm.ctpop.i64(i64 %n) {pick(['', 'nounwind'])}",
                lambda: f'call void @llvm.assume(i1 true) [ "align"({pointer}, i64 8), "nonnull"(ptr %p) ]',
            ]
        )()

    def variable(self, name, type_, value):
        linkage = self.pick(["", "", "internal", "private", "weak", "linkonce_odr", "external", "extern_weak"])
        words = [self.pick(["", "", each]) for each in ("thread_local", "unnamed_addr", "externally_initialized")]
        value = "" if linkage.startswith("extern") else value
        kind = self.rarely(["", "global constant"], self.pick(["global", "constant"]))
        section = self.pick(["", ', section "s"'])
        return f"{name} = {linkage} {' '.join(words)} {kind} {type_} {value}{section}{self.align()}"

    def module(self):
        convention = self.rarely(["boguscc", "cc 5000", "amdgpu_bogus"], self.pick(CONVENTIONS))
        loop = self.pick(["", ", !llvm.loop {loop}", ", !llvm.loop {lazy}"])
        lines = [
            f'target datalayout = "{self.rarely(["p:0:8", "i32:24", "x", "e-"], self.pick(LAYOUTS))}"',
            "%pair = type { i8, i64 }",
            self.variable("@g", "%pair", "{ i8 1, i64 2 }"),
            self.variable("@table", "[3 x ptr]", "[ptr @g, ptr @table, ptr @text]"),
            self.variable("@text", "[2 x i8]", 'c"a\\00"'),
            f"declare {self.pick(['', 'extern_weak'])} void @h(i8) {self.pick(['', 'unnamed_addr', 'align 16'])}",
            f"declare {convention} void @callee(ptr {self.pointer_attributes()}) {self.function_attributes()}",
            "declare i8 @print(ptr nocapture, ...)",
            f"declare {self.pick(['', 'range(i64 0, 2)'])} i64 @llvm.ctpop.i64(i64) {self.pick(['', 'noreturn'])}",
            "declare void @llvm.assume(i1)",
            f"define {self.pick(CONVENTIONS)} void @f(ptr {self.pointer_attributes()} %p, i64 %n, <2 x i64> %v, i1 %00)"
            f" {self.function_attributes()} {{",
            *(self.instruction(convention) for _ in range(3)),
            "br label %again",
            "again:",
            f"br i1 %0, label %again, label %done{loop}",
            "done:",
            "ret void",
            "}",
        ]
        text = "\n".join([*lines, *self.groups, *(f"{{{name}}} = {node}" for name, node in NODES.items()), ""])
        for name, number in zip(NODES, self.random.sample(range(50), len(NODES)), strict=True):
            text = text.replace(f"{{{name}}}", f"!{number}")
        return text
