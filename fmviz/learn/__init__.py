"""The mathematics: the model, formula surfaces, update rules and the exact solver."""
