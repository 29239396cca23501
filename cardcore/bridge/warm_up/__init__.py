"""Work for an idle worker, so that the first edit is quick."""
