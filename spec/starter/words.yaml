# What the templates beside this file are made of.
#
# A template is a function's body, with `;` or a new line between instructions, and a `ret` last. It stands for one
# function for each choice of its words. `$F` is the same word wherever it occurs, and `$F2` is a second choice from the
# same list. The function's arguments are those below that it names. Types are narrow, so that every fold is quick.

arguments:
  c: i1
  d: i1
  x: i8
  y: i8
  z: i8
  k: i4
  m: i4
  n: i16
  a: half
  b: half
  e: half
  w: half noundef
  u: <2 x i4>
  v: <2 x i4>
  cs: <2 x i1>
  g: <2 x half>
  h: <2 x half>
  at: ptr
  to: ptr
  known: ptr dereferenceable(8) align 8

words:
  COPY: [memcpy, memmove]
  SIZE: ["0", "2", "8"]
  GEP: ["", inbounds, nuw]
  PROMISE: ["", ", !nonnull !{}"]
  MARKER: [start, end]
  F: ["", nnan, ninf, nsz, nnan ninf, nnan nsz, nnan ninf nsz]
  G: ["", nnan, ninf, nsz]
  N: ["", nnan ninf nsz]
  W: ["", nuw, nsw, nuw nsw]
  X: ["", nuw nsw]
  E: ["", exact]
  D: ["", disjoint]
  S: ["", samesign]
  NNEG: ["", nneg]
  BOOL: ["false", "true"]
  BAD: [undef, poison]
  IP: [eq, ne, ult, ule, sgt, sge]
  ORDER: [ult, ugt, slt, sgt]
  FP: [olt, ogt, ule, uge]
  FEQ: [oeq, une]
  FTEST: [oeq, one, olt, uge, ord, uno]
  SHIFT: [shl, shl nuw, shl nsw, lshr, lshr exact, ashr, ashr exact]
  PLAINSHIFT: [shl, lshr, ashr]
  SHR: [lshr, ashr]
  LOGIC: [and, or, xor]
  ARITH: [add, add nsw, sub nuw, mul nsw, or disjoint, and, xor]
  DIV: [udiv, sdiv, urem, srem]
  EXT: [zext, zext nneg, sext]
  ITOF: [sitofp, uitofp, uitofp nneg]
  FTOI: [fptosi, fptoui]
  COUNT: [ctlz, cttz]
  IMM: [smin, smax, umin, umax]
  MM: [minnum, maxnum, minimum, maximum, minimumnum, maximumnum]
  MAX: [maxnum, maximum, maximumnum]
  ROUND: [floor, ceil, trunc]
  FOP: [fadd, fsub, fmul, fdiv]
  ZERO: ["0.0", "-0.0"]
  INF: [0xH7C00, 0xHFC00]
  NAN: [0xH7E00, 0xH7D00]
