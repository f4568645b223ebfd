"""Pure functions from a scene to lines of 80 cells. Shape says all that colour says."""
