"""Faulty files as people write them. `diagnostics.txt` holds what each is told."""


def wording(body):
    return f"wording: w\n{body}\n"


def clause(expression):
    return wording(f"add:\n  add.poison.odd: {expression}")


def intrinsic(body):
    head = "add:\n  llvm.new:\n    types: {T: int}\n    operands: {x: T}\n    result: T\n"
    return wording(head + "".join(f"    {line}\n" for line in body.split("\n")))


def prop(body, source="%r = add $T %x, 1"):
    return f"property: p\ntypes: {{T: [i8]}}\ninputs: {{x: T}}\nsource: |\n  {source}\n{body}\n"


LAUGHS = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 8)}]\n" for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)
LETS = "let:\n" + "".join(f"  v{n}: v{n + 1} + 1\n" for n in range(70)) + "  v70: x\nvalue: v0"

FAULTS = {
    "empty file": "# nothing yet\n",
    "not a mapping": "- wording: w\n",
    "plain text": "A select is poison if either arm is.\n",
    "semantics as a wording": "add:\n  types: {T: int}\n  operands: {a: T, b: T}\n",
    "no name": "replace:\n  select.strict: []\n",
    "misspelt kind": "wordnig: w\nquestion: undef\n",
    "misspelt key": wording("replce:\n  select.strict: []"),
    "repeated key": wording("add:\n  add.poison.a: false\nadd:\n  add.poison.b: false"),
    "tab": wording("replace:\n\tselect.strict: []"),
    "unindented edit": wording("replace:\nselect.strict: []"),
    "unquoted glob": wording("replace:\n  *.strict: []"),
    "unquoted braces": wording("replace:\n  {shl,lshr}.strict: []"),
    "colon in the text": wording("text: Note: this is new"),
    "tag": wording("text: !!python/object/apply:os.getcwd []"),
    "huge aliases": LAUGHS,
    "deep YAML": wording("text: " + "[" * 100 + "]" * 100),
    "bad status": wording("status: propsed"),
    "bad name": "wording: my wording\n",
    "defined twice": "wording: w\n---\nwording: w\n",
    "unknown path": wording("replace:\n  select.fastmath.checks: [a, b]"),
    "unknown parameter": wording("replace:\n  select.fast_math.check: [a, b]"),
    "unknown entry": wording("add:\n  selct.poison.x: false"),
    "glob that matches nothing": wording('remove: ["*.poison.nusw"]'),
    "nested instead of a path": wording("replace:\n  select:\n    strict: []"),
    "add what exists": wording("add:\n  add.poison.nsw: false"),
    "replace what does not": wording("replace:\n  add.poison.odd: false"),
    "remove as a mapping": wording("remove:\n  add.poison.nsw: true"),
    "remove what is used": wording("remove: [add.flags.nsw]"),
    "remove control flow": wording("remove: [ret]"),
    "conflict": "wording: a\nreplace:\n  add.value: a\n---\nwording: b\nreplace:\n  add.value: b\n---\n"
    + wording("includes: [a, b]"),
    "includes itself": "wording: a\nincludes: [b]\n---\nwording: b\nincludes: [a]\n",
    "unknown include": wording("includes: [no-undef-input]"),
    "bad option": wording("replace:\n  options.undef_inputs: no"),
    "unknown expect": wording("expect:\n  law.monotone.selct: refuted"),
    "bad verdict": wording("expect:\n  law.monotone.select: refutd"),
    "unknown name": clause("nsw and c == 0"),
    "unknown function": clause("is_negative(a)"),
    "sigil": clause("nsw and %a == 0"),
    "C syntax": clause("nsw && a == 0"),
    "no signedness": clause("a < b"),
    "not a truth value": clause("a + b"),
    "float function on an integer": clause("is_nan(a)"),
    "wrong arity": clause("ult(a)"),
    "Python": clause("__import__('os').getcwd()"),
    "deep expression": clause("not " * 100 + "nsw"),
    "huge range": clause("any(bit(a, n) for n in range(1 << 40))"),
    "undef as poison": clause("undef(a)"),
    "no value": intrinsic("laws: [speculatable]"),
    "wrong result type": intrinsic("value: zext(x, i64)"),
    "unknown operand": intrinsic("value: x\nstrict: [y]"),
    "cycle of lets": intrinsic("let: {u: w, w: u}\nvalue: u"),
    "chain of lets": intrinsic(LETS),
    "recursive function": wording("add:\n  f:\n    kind: function\n    parameters: [x]\n    value: f(x)"),
    "undeclared flag": clause("disjoint and a == b"),
    "poison as a value": intrinsic("value: poison if x == 0 else x"),
    "clause without a name": intrinsic("value: x\npoison: x == 0"),
    "poison of the value": intrinsic("value: x\nstrict: []\npoison: {same: poison(value)}"),
    "poison without a result": wording("add:\n  llvm.new:\n    operands: {x: i8}\n    poison: {zero: x == 0}"),
    "requires of a value": intrinsic("value: x\nrequires: {positive: x != 0}"),
    "requires of a flag": intrinsic("value: x\nflags: [wide]\nrequires: {wide: not wide or width(T) > 8}"),
    "clause of an opaque call": wording("add:\n  llvm.trap.ub.always: true"),
    "unknown promise": wording("replace:\n  llvm.trap.opaque: [noretrun]"),
    "untyped literal": intrinsic("value: shl(1, 2)"),
    "index from the end": intrinsic("value: '[x, x][-1]'"),
    "list as a lane": intrinsic("value: '[x, x]'"),
    "len": intrinsic("value: len([x])"),
    "struct in braces": intrinsic("value: x").replace("result: T", "result: {T, i1}"),
    "scalable type": intrinsic("value: x").replace("x: T", "x: <vscale x 2 x T>"),
    "name with a sigil": intrinsic("value: x").replace("llvm.new", "'@llvm.new'"),
    "entry for a function attribute": wording("add:\n  fussy: {kind: attribute}"),
    "attribute of another type": intrinsic("kind: attribute").replace("result: T", "result: i1"),
    "computed attribute name": clause("any(has_attribute(name) for name in ['a', 'b'])"),
    "fault under an attribute": clause("attribute('mode') == 'on' and is_nan(a)"),
    "type without its sigil": prop("fact: r == 1", "%r = add T %x, 1"),
    "symbolic scale": prop("constants: {C: i32}\nfact: r == 1", "%r = call $T @llvm.umul.fix($T %x, $T 0, i32 $C)"),
    "no statement": prop("expect: proved"),
    "unknown type set": prop("fact: r == 1").replace("[i8]", "intz"),
    "unknown opcode": prop("fact: r == 1", "%r = addd $T %x, 1"),
    "unknown value": prop("target: ret $T %y"),
    "types differ": prop("target: ret i1 true"),
    "undeclared constant": prop("target: ret $T $C"),
    "undeclared flags": prop("target: ret $T %x", "%r = add $F $T %x, 0"),
    "unknown name in a fact": prop("fact: rr == 1"),
    "example without a result": "property: p\nexamples:\n  - add i8 1, 2\n",
    "bad result": "property: p\nexamples:\n  - add i8 1, 2 -> three\n",
}
