"""One or two ranges on every flop: the report, its textures and its averages."""
