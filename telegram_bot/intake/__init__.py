"""How updates come in: by webhook or by polling."""
