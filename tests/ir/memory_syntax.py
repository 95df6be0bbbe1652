"""A table of syntax with pointers and every kind of attribute argument, so that no wording limits what is tested."""

from dataclasses import replace
from functools import cache

from ir.samples import syntax

from speccheck.ir.declared import Field, TypeSyntax
from speccheck.ir.syntax import AttributeSyntax, Pattern, Signature, Syntax
from speccheck.ir.types import IntType

POINTER = TypeSyntax(
    "ptr",
    "pointer",
    (Field("object", IntType(8)), Field("extra", (1, "extra_width")), Field("address", (1, "index_width"))),
    2,
    ("null",),
)
BYTE = TypeSyntax("b", "numbered", (Field("bits", (1, "N")),), 1, ("number",))
ARGUMENTS = {
    "none": "dead_on_unwind noalias nonnull readnone readonly writable writeonly",
    "alignment": "align",
    "bytes": "dereferenceable dereferenceable_or_null",
    "optional_bytes": "dead_on_return",
    "type": "byref byval elementtype sret",
    "offsets": "initializes",
    "captures": "captures",
}


def _signature(name, form, flags=(), **kinds):
    operands = {each: Pattern(each) for each in kinds if each != "R"}
    return Signature(name, form, kinds, operands, (Pattern("R"),) * ("R" in kinds), form == "cast", flags)


@cache
def memory_syntax():
    base = syntax()
    added = [
        _signature("load", "load", ("volatile",)),
        _signature("store", "store", ("volatile",)),
        _signature("alloca", "alloca"),
        _signature("getelementptr", "address", ("inbounds", "nusw", "nuw")),
        _signature("ptrtoint", "cast", P="ptr", R="int"),
        _signature("ptrtoaddr", "cast", P="ptr", R="int"),
        _signature("inttoptr", "cast", P="int", R="ptr"),
        _signature("addrspacecast", "cast", P="ptr", R="ptr"),
        _signature("bitcast", "cast", P="whole", R="whole"),
        _signature("llvm.lifetime.start", "intrinsic", P="ptr"),
        _signature("llvm.lifetime.end", "intrinsic", P="ptr"),
        _signature("llvm.memcpy", "intrinsic", D="ptr", S="ptr", N="int", V="int"),
        _signature("llvm.memmove", "intrinsic", D="ptr", S="ptr", N="int", V="int"),
        _signature("llvm.memset", "intrinsic", D="ptr", B="int", N="int", V="int"),
        replace(base.signatures["icmp"], variables=dict.fromkeys(base.signatures["icmp"].variables, "int or ptr")),
        replace(_signature("llvm.rounded", "intrinsic", X="int", R="int"), strings={"mode": ("up", "down")}),
    ]
    attributes = {name: AttributeSyntax(kind, "ptr") for kind, names in ARGUMENTS.items() for name in names.split()}
    return Syntax(
        {**base.signatures, **{each.name: each for each in added}},
        {**base.attributes, **attributes},
        frozenset({*base.function_attributes, "denormal_fpenv", "null_pointer_is_valid"}),
        base.forms,
        base.aliases,
        {"ptr": POINTER, "b": BYTE},
    )
