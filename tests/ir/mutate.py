"""Seeded changes to IR text. `mutate` keeps to LLVM's words, so that many results are valid; `mangle` does not."""

import re

TOKEN = re.compile(r'"[^"\n]*"|[%@!#]?[-+\w.]+|\S')
FAMILIES = [
    re.compile(pattern)
    for pattern in (r"%.*", r"i\d+|half|float|double|void", r"-?\d.*|true|false|poison|undef", r"[a-z_]+", r".*")
]
WORDS = re.findall(
    r"\S+",
    """i1 i8 i16 i32 half float double void 0 1 -1 2 3 4 255 256 1.0 0.1 0xH0001 true undef poison zeroinitializer
    nuw nsw exact disjoint nneg samesign nnan fast noundef returned zeroext signext nonnull immarg noreturn readnone
    speculatable add udiv fmul icmp fcmp select phi freeze zext bitcast ret br unreachable eq oeq %0 %1 %5 %none""",
)
NOISE = [*'{}[]<>(),=:;!#%@"*-+$\\\n\t\0 ', "[[", "]]", "{{", "=>", "...", "define ", "é", "²", "9" * 30]


def mutate(text, random):
    lines = text.split("\n")
    roll = random.random()
    if roll < 0.2:
        line = lines[random.randrange(len(lines))]
        if roll < 0.15:
            lines.remove(line)
        if roll > 0.05:
            lines.insert(random.randrange(len(lines) + 1), line)
        return "\n".join(lines)
    tokens = list(TOKEN.finditer(text))
    if not tokens:
        return text
    chosen = random.choice([token for token in tokens if len(token[0]) > 1 or token[0].isdigit()] or tokens)
    before, after = text[: chosen.start()], text[chosen.end() :]
    if roll < 0.27:
        return before + after
    if roll < 0.42:
        return f"{before}{random.choice(WORDS)} {chosen[0]}{after}"
    family = next(family for family in FAMILIES if family.fullmatch(chosen[0]))
    new = random.choice([word for word in (*WORDS, *(token[0] for token in tokens)) if family.fullmatch(word)])
    if roll < 0.52:
        return TOKEN.sub(lambda token: new if token[0] == chosen[0] else token[0], text)
    return before + new + after


def mangle(text, random):
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(text) + 1)
        roll = random.random()
        if roll < 0.4:
            text = mutate(text, random)
        elif roll < 0.7:
            text = text[:at] + random.choice(NOISE) + text[at:]
        elif roll < 0.95:
            text = text[:at] + text[at + random.randint(1, 12) :]
        else:
            text = text[:at]
    return text
