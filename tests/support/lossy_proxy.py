"""Stands before Redis, and can lose the reply to a commit that Redis has carried out."""

import contextlib
import socket
import socketserver
import threading

from tests.support.processes import free_port


class LossyProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = True
    request_queue_size = 128

    def __init__(self, redis_port):
        super().__init__(("127.0.0.1", free_port()), _Relay)
        self.redis_port = redis_port
        self.url = f"redis://127.0.0.1:{self.server_address[1]}/0"
        self.to_lose = 0
        self.meanwhile = lambda: None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        self.committing = False
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.server.redis_port)) as redis:
            threading.Thread(target=self.relay_commands, args=(redis,), daemon=True).start()
            while reply := redis.recv(65536):
                if self.committing and (b":1\r\n" in reply or b":0\r\n" in reply) and self.server.to_lose > 0:
                    self.server.to_lose -= 1
                    self.server.meanwhile()
                    break
                self.request.sendall(reply)
        with contextlib.suppress(OSError):
            self.request.shutdown(socket.SHUT_RDWR)

    def relay_commands(self, redis):
        with contextlib.suppress(OSError):
            while command := self.request.recv(65536):
                # No other script has a flag after the channel.
                self.committing = b"}:0\r\n$1\r\n" in command
                redis.sendall(command)
            redis.shutdown(socket.SHUT_RDWR)
