"""The default model: a learnt map, LWET's four forces on the unit sphere, and shifts for all other words."""
