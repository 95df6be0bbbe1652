"""What a person sees of memory, in each command."""

import json

import pytest
from evidence import checking

from speccheck.cli.main import run


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(line, text=""):
        name = "in.ll" if text.startswith(("define", "declare")) else "in.yaml"
        (tmp_path / name).write_text(text)
        return run(
            [*line.replace("FILE", name).split(), *["--jobs", "1"] * (line.split()[0] not in ("show", "run"))]
        ), capsys.readouterr().out

    return call


def pair(head, source, target):
    bodies = zip(("src", "tgt"), (source, target), strict=True)
    return "".join(
        f"define {head.replace('(', f' @{name}(', 1)} {{\n{body.replace('; ', chr(10))}\n}}\n" for name, body in bodies
    )


def test_a_counterexample_names_objects_offsets_and_the_byte_that_differs(cli):
    source = "%next = getelementptr i8, ptr %p, i64 1; store i8 1, ptr %next; ret void"
    status, out = cli("verify FILE --format json", pair("void(ptr %p)", source, source.replace("i8 1,", "i8 2,")))
    example = json.loads(out)["results"][0]["counterexample"]
    offset, (shown,) = int(example["inputs"]["%p"].removeprefix("A")) + 1, example["memory"]["objects"]
    assert (status, shown["name"], example["source"]["steps"][0]["value"]) == (1, "A", f"A+{offset}")
    assert 0 <= offset < shown["size"] == len(shown["bytes"]) <= 16
    assert example["memory"]["difference"] == f"At the return, A+{offset} is 01 in the source and 02 in the target."


def test_a_counterexample_says_what_a_callee_does_and_which_clause_is_to_blame(cli):
    source = "%v = load i8, ptr %p; call void @f(); ret void"
    _, out = cli(
        "verify FILE",
        "declare void @f()\n" + pair("void(ptr %p)", source, source.replace("ret", "%w = load i8, ptr %p; ret")),
    )
    assert "on the heap" in out
    assert "@f frees A" in out
    assert "reading.ub.dead" in out


def test_a_pointer_in_memory_is_shown_as_one(cli):
    source = "%q = load ptr, ptr %p; %v = load i8, ptr %q; %is = icmp eq ptr %p, %q; ret i1 %is"
    _, out = cli("verify FILE --format json", pair("i1(ptr %p)", source, "ret i1 true"))
    example = json.loads(out)["results"][0]["counterexample"]
    assert f"[{example['source']['steps'][0]['value']}]" in example["memory"]["objects"][0]["bytes"]


def test_check_blames_a_step_of_each_chain_and_finds_the_conflicts(cli):
    status, out = cli(
        "check inttoptr-provenance --format json --only store-is-lost* --only pointer-survives-round-trip"
    )
    found = json.loads(out)
    (chain,) = found["chains"]
    assert (status, chain["name"]) == (0, "store-is-lost")
    assert chain["refuted_steps"]["llvm-22"] == ["equal-integer-is-substituted"]
    assert chain["refuted_steps"]["inttoptr-exposed"] == ["round-trip-is-folded"]
    assert chain["refuted_steps"]["inttoptr-no-provenance"] == []
    steps = [["store-is-lost.equal-integer-is-substituted"], ["store-is-lost.round-trip-is-folded"]]
    assert sorted([*steps, ["pointer-survives-round-trip"]]) in [sorted(each["groups"]) for each in found["conflicts"]]


def test_a_chain_of_one_step_is_refused(cli):
    assert cli("check FILE", "property: p\nsource: ret i8 0\nsteps: {only: {target: ret i8 0}}\n")[0] == 2


def test_diff_finds_where_two_readings_of_memory_part(cli):
    _, out = cli("diff llvm-22 uninit-poison")
    assert "uninitialised_byte" in out
    assert "poison" in out
    assert "equal" not in out


def test_flags_finds_what_an_address_may_keep(cli):
    text = """property: merge
inputs: {p: ptr noundef}
source: |
  %q = getelementptr nuw i8, ptr %p, i64 1
  %r = getelementptr nuw i8, ptr %q, i64 2
target: |
  %r = getelementptr i8, ptr %p, i64 3
"""
    _, out = cli("flags FILE --format json", text)
    assert json.loads(out)["results"][0]["maximal"] == [{"%r": ["nusw", "nuw"]}]


def test_run_follows_a_value_through_memory(cli):
    status, out = cli(
        "run FILE", "define i8 @f() {\n%a = alloca i16\nstore i16 258, ptr %a\n%r = load i8, ptr %a\nret i8 %r\n}\n"
    )
    assert status == 0
    assert "%a+0" in out
    assert out.split()[-1] == "2"


def test_show_prints_the_clauses_of_load(cli):
    assert "load.poison.dead" in cli("show load")[1]


@pytest.mark.parametrize(("given", "verdict"), [("not same_object(p, q)", "proved"), ("true", "refuted")])
def test_a_given_can_speak_of_objects(cli, given, verdict):
    text = f"""property: apart
inputs: {{p: ptr noundef, q: ptr noundef}}
given: can_load(p, 1) and can_load(q, 1) and {given}
source: "%r = icmp eq ptr %p, %q"
target: ret i1 false
"""
    assert json.loads(cli("check FILE --format json", text)[1])["results"][0]["verdict"] == verdict


FIXED = """wording: fixed-point
format: 2
add:
  fixed:
    kind: type
    fields: {whole: i4, sixteenths: i4}
    literals:
      one: changed(zero(T), whole=1)
    laws:
      has_its_fields: bits(x) == concat([x.whole, x.sixteenths])
      is_whole: x.sixteenths == 0
  xadd:
    types: {T: fixed}
    operands: {a: T, b: T}
    result: T
    value: from_bits(bits(a) + bits(b), T)
    laws: [commutative, speculatable]
expect:
  law.is_whole.fixed: refuted
---
property: one-is-added-in-memory
inputs: {x: fixed, p: ptr}
source: |
  store fixed %x, ptr %p
  %y = load fixed, ptr %p
  %r = xadd fixed %y, one
target: |
  store fixed %x, ptr %p
  %r = xadd fixed one, %x
---
property: one-is-nothing
inputs: {x: fixed}
source: "%r = xadd fixed %x, one"
target: ret fixed %x
"""


def test_a_new_type_is_yaml_alone_and_gets_its_laws(cli):
    status, out = cli("check FILE --format json --only one-is-* --only law.*.fixed --only law.*.xadd", FIXED)
    found = {each["name"]: each["verdict"] for each in json.loads(out)["results"] if each["wording"] != "llvm-22"}
    assert status == 0
    assert found == {
        "one-is-added-in-memory": "proved",
        "one-is-nothing": "refuted",
        "law.has_its_fields.fixed": "proved",
        "law.is_whole.fixed": "refuted",
        **{f"law.{law}.xadd": "proved" for law in ("monotone", "inhabited", "speculatable", "commutative", "lanewise")},
    }


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        ("replace: {ptr.from_outside: known(x) + 1}", "expected ptr, not i64"),
        ('replace: {ptr.literals.null: "zero(T) + 1"}', "expected ptr, not i64"),
        ("remove: [freeing.ub.not_allocated]", ""),
    ],
)
def test_an_edit_to_memory_is_refused_with_its_cause_or_not_at_all(tmp_path, edit, said):
    (tmp_path / "w.yaml").write_text(f"wording: w\nformat: 2\n{edit}\n")
    body = "store ptr null, ptr %p; ret void"
    text = "".join(checking.function(name, "void (ptr %p)", body) for name in ("src", "tgt"))
    result = checking.verify(text, str(tmp_path / "w.yaml"))
    assert result.verdict == ("error" if said else "proved")
    assert said in result.message


@pytest.mark.parametrize(
    ("before", "added", "reason"),
    [
        ("%v = load i8, ptr %p; ", "store i8 %v, ptr %p", "the object of %p is read-only"),
        ("", "%v = load i16, ptr %p, align 1", "the 2-byte range at %p does not lie in the object of %p"),
    ],
)
def test_a_reason_speaks_of_the_pointer_as_the_ir_names_it(cli, before, added, reason):
    text = pair("void(ptr noundef %p)", f"{before}ret void", f"{before}{added}; ret void")
    steps = json.loads(cli("verify FILE --format json", text)[1])["results"][0]["counterexample"]["target"]["steps"]
    assert steps[-1]["reason"] == reason
