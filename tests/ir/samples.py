"""Valid modules that between them use most of the syntax, and the table to read them with."""

from functools import cache

from speccheck.ir.find import find_pairs
from speccheck.ir.reader import read_function, read_pair
from speccheck.model.catalogue.column import baseline_model


@cache
def syntax():
    return baseline_model().syntax


def find(text, **options):
    return find_pairs("t.ll", text.encode(), **options)


def read(text, table=None, **options):
    """The first function of a module."""
    return read_function(find(text, lone_functions=True).unpaired[0], table or syntax(), **options)


def pairs(text):
    return [read_pair(pair, syntax()) for pair in find(text).pairs]


def texts(function):
    return [instruction.text for block in function.blocks for instruction in block.instructions]


MODULES = [
    """\
define noundef i8 @f(i8 noundef %a, i8 range(i8 1, 9) %b, i1 zeroext %c) #0 {
entry:
  %sum = add nuw nsw i8 %a, %b
  %low = icmp samesign ult i8 %sum, 7
  br i1 %low, label %left, label %right
left:
  %half = lshr exact i8 %sum, 1
  switch i8 %half, label %join [
    i8 1, label %right
    i8 2, label %join
    i8 3, label %dead
  ]
right:
  %pick = select i1 %c, i8 %a, i8 poison
  br label %join
dead:
  unreachable
join:
  %out = phi i8 [ %half, %left ], [ %half, %left ], [ %pick, %right ]
  ret i8 %out
}
attributes #0 = { nounwind memory(none) vscale_range(1,4) "key"="value" }
""",
    """\
define i16 @f(i16 %0, i16 %1) {
  br label %3
3:
  %4 = phi i16 [ 0, %2 ], [ %6, %3 ]
  %5 = phi i16 [ %0, %2 ], [ %7, %3 ]
  %6 = add i16 %4, 1
  %7 = xor i16 %5, %4
  %8 = icmp eq i16 %6, %1
  br i1 %8, label %11, label %3
9:
  %10 = or disjoint i16 %7, %10
  br label %9
11:
  ret i16 %7
}
""",
    """\
declare float @llvm.maxnum.f32(float, float)
define nofpclass(nan) float @f(float nofpclass(inf zero) %x, half %h, <2 x double> %v) {
  %wide = fpext half %h to float
  %sum = fadd nnan nsz float %x, 1.500000e+00
  %top = call ninf float @llvm.maxnum.f32(float %sum, float %wide)
  %neg = fneg fast half 0xH3C00
  %cmp = fcmp ninf olt <2 x double> %v, <double 0.0, double 0x7FF0000000000000>
  %one = extractelement <2 x i1> %cmp, i32 1
  %out = select nnan i1 %one, float %top, float 0x3FB99999A0000000
  ret float %out
}
""",
    """\
declare i8 @llvm.abs.i8(i8, i1)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
declare void @llvm.assume(i1)
declare i8 @other(i8 returned, <2 x i8>) willreturn
define { i8, i1 } @f(i8 %a, <2 x i8> %v, [2 x i8] %list) {
  %size = tail call i8 @llvm.abs.i8(i8 %a, i1 false)
  %both = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %size, i8 1)
  %item = extractvalue [2 x i8] %list, 1
  %more = insertelement <2 x i8> %v, i8 %item, i64 0
  %turn = shufflevector <2 x i8> %more, <2 x i8> splat (i8 3), <2 x i32> <i32 1, i32 poison>
  call void @llvm.assume(i1 true) [ "noundef"(i8 %a) ]
  %got = call i8 @other(i8 noundef xor (i8 1, i8 2), <2 x i8> %turn) nounwind, !range !0
  %firm = freeze i8 %got
  %out = insertvalue { i8, i1 } %both, i8 %firm, 0
  ret { i8, i1 } %out
}
!0 = !{i8 0, i8 2, i8 4, i8 9}
""",
]

PASTES = [
    """\
; RUN: opt < %s -passes=instcombine -S | FileCheck %s --check-prefixes=CHECK,ONE
define i8 @f(i8 %x, i1 %c) {
; CHECK-LABEL: define i8 @f(
; CHECK-SAME: i8 [[X:%.*]], i1 [[C:%.*]]) #[[ATTR0:[0-9]+]] {
; CHECK-NEXT:  [[ENTRY:.*]]:
; CHECK-NEXT:    br i1 [[C]], label %[[THEN:.*]], label %[[END:.*]]
; CHECK:       [[THEN]]:
; ONE-NEXT:      br label %[[END]]
; CHECK:       [[END]]:
; CHECK-NEXT:    [[R:%.*]] = phi i8 [ [[X]], %[[ENTRY]] ], [ 0, %[[THEN]] ]
; CHECK-NEXT:    ret i8 [[R]]
  %r = select i1 %c, i8 0, i8 %x
  ret i8 %r
}
; CHECK: attributes #[[ATTR0]] = { nounwind }
""",
    """\
> ```
> define {i32, i1, i24} @f(i32 noundef %#0, half %h) noundef {
> #1:
>   %#2 = uadd_overflow i32 noundef %#0, 4294967295
>   %m = fmax nnan half %h, 0x3c00
>   %#range_0_%k = !range i32 noundef %#0, i32 0, i32 4
>   %s = shufflevector <2 x i8> { 1, poison }, <2 x i8> poison, 1, 4294967295
>   ret {i32, i1, i24} %#2
> }
> =>
> define {i32, i1, i24} @f(i32 noundef %#0, half %h) noundef {
> #1:
>   ret {i32, i1, i24} { 1, 0, [padding] }
> }
> ```
""",
    """\
@@ -1,4 +1,4 @@
 define i8 @f(i8 %x) {
-  %r = mul i8 %x, 2
+  %r = shl i8 %x, 1
   ret i8 %r
 }
""",
    """\
%a = add i8 %x, %y
%r = sub i8 %a, %y
=>
%r = freeze i8 %x ->
%r = poison ; when it wraps
""",
]
