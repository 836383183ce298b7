"""Requests that are sent at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor


def at_once(request, count=8):
    ready = threading.Barrier(count)

    def send(number):
        ready.wait()
        return request(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))
