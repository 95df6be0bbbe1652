"""The playground: a page on which the checker runs in the reader's browser, in Pyodide."""
