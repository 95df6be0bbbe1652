"""The parts of the strict reader. `speccheck.ir.reader` is the way in."""
