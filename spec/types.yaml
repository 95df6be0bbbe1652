# The named sets of types that a property may range over, narrowest first.
ints: [i1, i4, i8, i32, <2 x i8>]
small_ints: [i4, i8, <2 x i4>]        # for multiplication and division, which are slow when wide
scalar_ints: [i1, i4, i8, i32]
floats: [half, float, double, <2 x half>]
small_floats: [half]                  # for claims about rounding
scalar_floats: [half, float, double]
values: [i1, i8, half, <2 x i8>]
vectors: [<2 x i4>, <3 x i8>, <2 x half>]
wide_ints: [i8, i32, <2 x i8>]        # with room for small constants
bools: [i1, <2 x i1>]
arithmetic: [i8, i32, <2 x i4>]       # for sums and comparisons, where i1 would be a special case
narrow_ints: [i4, <2 x i3>]           # for claims that need the bits of a product or a quotient
every_int: [i8, i32]                  # `check` covers every width; a command that needs particular types takes these
