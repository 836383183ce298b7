"""The games as pure functions: frozen values and a dice source in, frozen values out."""
