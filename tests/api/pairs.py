"""Small pairs, one for each verdict."""


def function(name, instruction, parameter="i8 %x"):
    return f"define i8 @{name}({parameter}) {{\n  %r = {instruction}\n  ret i8 %r\n}}\n"


def pair(source, target, parameter="i8 %x"):
    return function("src", source, parameter) + function("tgt", target, parameter)


PROVED = pair("mul i8 %x, 2", "shl i8 %x, 1")
REFUTED = pair("add i8 %x, 1", "add nsw i8 %x, 1")
LOAD = pair("load atomic i8, ptr %p seq_cst, align 1", "load i8, ptr %p", "ptr %p")


def write(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.ll").write_text(text)
    return [folder / f"{name}.ll" for name in texts]
