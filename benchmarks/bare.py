"""The yardstick: a Flask route that does nothing."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def nothing() -> dict:
    return {"status": "ok"}
