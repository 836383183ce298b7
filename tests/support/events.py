"""Reads server-sent events as they come."""

import json

import requests


class Events:
    def __init__(self, url, token=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        self.response = requests.get(url, headers=headers, stream=True, timeout=20)
        self.status = self.response.status_code
        self.lines = self.response.iter_lines(chunk_size=None)
        self.heartbeats = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.response.close()

    def __iter__(self):
        return self

    def __next__(self):
        for line in self.lines:
            name, _, value = line.partition(b": ")
            self.heartbeats += value == b"heartbeat"
            if name == b"id":
                self.last_id = int(value)
            if name == b"data":
                return json.loads(value)
        raise StopIteration
