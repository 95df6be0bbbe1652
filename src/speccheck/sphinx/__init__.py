"""The Sphinx extension and the site."""
