"""Read a LangRef source or a patch to one, and check what it states."""
