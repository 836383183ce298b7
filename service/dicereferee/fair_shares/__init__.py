"""One worker serves many clients. This keeps any one of them from taking all its time, or all its memory."""
