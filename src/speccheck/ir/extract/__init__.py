"""The small extractors that find IR in a text. `speccheck.ir.find` is the way in."""
