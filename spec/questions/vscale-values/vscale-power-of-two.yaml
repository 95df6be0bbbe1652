wording: vscale-power-of-two
format: 2
question: vscale-values
status: merged
links: [https://github.com/llvm/llvm-project/pull/183080]
text: |
  ``vscale`` is a power of two, whether or not the function has a ``vscale_range``.
replace:
  options.any_vscale: false
expect:
  remainder-by-vscale-to-mask: proved
