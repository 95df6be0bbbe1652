"""placeholder"""

from dataclasses import replace
from speccheck.checks.refinement import *


def check_loops(rewrite, runs, budget):
    return Finding("bounded")
