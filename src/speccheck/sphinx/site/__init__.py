"""The site: every question, instruction and property with its verdicts, and the manual."""
