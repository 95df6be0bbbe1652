"""The laws that every definition must obey."""
