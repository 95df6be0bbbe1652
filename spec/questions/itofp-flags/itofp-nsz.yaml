wording: itofp-nsz
question: itofp-flags
status: merged
links: [https://github.com/llvm/llvm-project/pull/198470, https://github.com/llvm/llvm-project/pull/201557]
text: |
  ``sitofp`` and ``uitofp`` accept the fast-math flags. Under ``nsz``, 0 may become -0 or +0. Under ``ninf``, a result
  that rounds to infinity is poison.
add:
  "{sitofp,uitofp}.fast_math": {flips_result: true}
expect:
  round-trip-with-nsz-to-trunc: proved
  itofp-ninf-is-finite: proved
  itofp-gains-nsz: refuted
