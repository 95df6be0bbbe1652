"""What it means for a target to refine a source, and the one gate through which every verdict passes."""
