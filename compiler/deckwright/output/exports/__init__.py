"""A pack in forms for other programs: pictures, Tabletop Simulator, JSON and a zip."""
