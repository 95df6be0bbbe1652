"""Find the real folds that a wording breaks or repairs."""
