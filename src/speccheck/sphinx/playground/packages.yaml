# What the playground serves beside speccheck. Each hash is that of the file which `npm pack` or `pip download` saves.
# After changing a version, run `make test-playground`.

# Pyodide's version fixes the `platform` of Z3's wheel: see `abi_version` in its pyodide-lock.json.
runtime:
  pyodide:
    version: 314.0.8
    sha256: 9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb
    files: [pyodide.mjs, pyodide.asm.mjs, pyodide.asm.wasm, python_stdlib.zip, pyodide-lock.json]

wheels:
  z3-solver:
    version: 5.3.3.0
    platform: pyemscripten_2026_0_wasm32
    sha256: 9381d9516345f53b21a8f4df243c5d608e9625aac658c3fb3975457bad260f60
  charset-normalizer:
    version: 3.5.3
    platform: any
    sha256: 96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132
  platformdirs:
    version: 4.16.0
    platform: any
    sha256: b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18
  # It has no wheel for the browser. The Python files of any other one work alone.
  pyyaml:
    version: 6.0.5
    platform: manylinux_2_28_x86_64
    sha256: 33a42822785818bfb7622680a044ac602ff6552c4fd42b126d6ffeee0829e041
  rich:
    version: 15.0.0
    platform: any
    sha256: 33bd4ef74232fb73fe9279a257718407f169c09b78a87ad3d296f548e27de0bb

# CodeMirror. The first file of each package is the module that its name stands for.
editor:
  "@codemirror/commands":
    version: 6.11.2
    sha256: 0855ce82cd6ee087588705c11bded0d63ee205d23c9cd85167d4c3d1c953cc49
    files: [dist/index.js, LICENSE]
  "@codemirror/language":
    version: 6.13.1
    sha256: e711ec28da046f6c163e777c5466d8ac805ee9ef5f51c511e8729c6789be7f83
    files: [dist/index.js, LICENSE]
  "@codemirror/legacy-modes":
    version: 6.5.5
    sha256: ca845d375f3fb240ca6adc737fe77f30b19ef208e4fcf93d0e25cc492d8ca125
    files: [mode/yaml.js, LICENSE]
  "@codemirror/lint":
    version: 6.9.8
    sha256: 637290fb6a6633a1a08f44c721afb75e0387d86c9b7c42d723a00a974811aae8
    files: [dist/index.js, LICENSE]
  "@codemirror/state":
    version: 6.7.6
    sha256: 91d75acc955ceeaf86af9396c11cda7694fe6222aac8427fa033d89eff5ac839
    files: [dist/index.js, LICENSE]
  "@codemirror/streamparser":
    version: 6.0.0
    sha256: b4888c5ab40350e7a1747d765948a8fa45cfd127c479dd4cdef8097046efe14a
    files: [dist/index.js, LICENSE]
  "@codemirror/view":
    version: 6.44.5
    sha256: 7f7a4005433cc295d22912775b0b39004d2f09e808f3434710735be7cf57c4e0
    files: [dist/index.js, LICENSE]
  "@lezer/common":
    version: 1.5.7
    sha256: 86538f2eddc95599553ee04b6d61eb757a144d35f97a981c945e71ba02befe2f
    files: [dist/index.js, LICENSE]
  "@lezer/highlight":
    version: 1.2.5
    sha256: e349eec1ff4382439c1e6286ae937e0203a8349c5192e2e133863391775ac7ff
    files: [dist/index.js, LICENSE]
  "@marijn/find-cluster-break":
    version: 1.0.4
    sha256: 5d12b770b64d46632c84fcd18e1d4c09f195ed0f5dbc71f94a41f0af333eaeae
    files: [src/index.js, LICENSE]
  "crelt":
    version: 1.0.7
    sha256: 3542299c0278fdc26aceb2b13d31bffbcb89d7367706bbc457130e3fd103c03e
    files: [index.js, LICENSE]
  "style-mod":
    version: 4.1.5
    sha256: c4a44844213a141da55c51a2f81d701acdb9944465328b4a2a6b9626c6d9fc39
    files: [src/style-mod.js, LICENSE]
  "w3c-keyname":
    version: 2.2.8
    sha256: 05d21484026d1f2dd842c843181e391e66d60f1d5dff292d562c3f40302dab36
    files: [index.js, LICENSE]
