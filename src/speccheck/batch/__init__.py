"""Run jobs in workers, under hard limits, through the cache."""
