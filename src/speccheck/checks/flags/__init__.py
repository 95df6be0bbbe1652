"""Find which flags a target may carry."""
