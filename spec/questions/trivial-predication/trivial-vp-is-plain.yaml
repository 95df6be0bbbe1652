wording: trivial-vp-is-plain
question: trivial-predication
status: merged
links: [https://github.com/llvm/llvm-project/pull/212490, https://github.com/llvm/llvm-project/pull/217863]
text: |
  The ``vp`` intrinsics that only made disabled lanes poison are gone. A call of one is read as the plain operation,
  whatever its mask and length. Division, ``vp.merge``, the reductions and those that move lanes remain.
add:
  ignoring-mask:
    kind: derivation
    operands: {mask: i1}
  ignoring-length:
    kind: derivation
    lifted: vectors
    operands: {evl: i32}
    scalars: [evl]
replace:
  "llvm.vp.{add,sub,mul,shl,lshr,ashr,and,or,xor,trunc,zext,sext}.by": [ignoring-mask, ignoring-length]
  "llvm.vp.{abs,smax,smin,umax,umin,bitreverse,bswap,ctpop,ctlz,cttz,fshl,fshr,{s,u}{add,sub}.sat}.by":
    [ignoring-mask, ignoring-length]
  "llvm.vp.{fadd,fsub,fmul,fdiv,frem,fneg,fptrunc,fpext,fptoui,fptosi,uitofp,sitofp}.by":
    [ignoring-mask, ignoring-length]
  "llvm.vp.{fabs,copysign,sqrt,fma,fmuladd,{min,max}{num,imum},is.fpclass}.by":
    [ignoring-mask, ignoring-length]
  "llvm.vp.{ceil,floor,rint,nearbyint,round,roundeven,roundtozero,lrint,llrint}.by":
    [ignoring-mask, ignoring-length]
  "llvm.vp.{icmp,ptrtoint,inttoptr}.by": [ignoring-mask, ignoring-length]
  llvm.vp.fcmp.by: [with-condition, ignoring-mask, ignoring-length]
  llvm.vp.select.by: [ignoring-length]
expect:
  add-gains-a-predicate: proved
