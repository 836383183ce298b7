"""What every route needs and no game is part of: reading, checking, replying, limits, monitoring and the spec."""
