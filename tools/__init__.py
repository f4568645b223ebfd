"""What makes the files that are checked in: pictures, weights and catalogues."""
