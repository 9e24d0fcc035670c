"""The geometry of a table: distances, nearest rows and principal axes."""
