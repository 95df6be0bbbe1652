"""Write a property out as IR: as pairs for Alive2, or as a lit test."""
