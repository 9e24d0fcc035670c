"""A proxy in front of a test's server, whose connections can be slow or be cut."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue


class Proxy:
    def __init__(self, port):
        self._port, self._is_cut, self._open = port, False, []
        self.delay = 0  # seconds, in each direction
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self._is_cut = True
        while self._open:
            _hang_up(self._open.pop())

    def mend(self):
        self._is_cut = False

    def close(self):
        self.cut()
        _hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while client := self._listener.accept()[0]:
                if self._is_cut:
                    _hang_up(client)
                    continue
                ends = client, socket.create_connection(("127.0.0.1", self._port))
                self._open += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pump, args=pair, daemon=True).start()

    def _pump(self, source, target):
        blocks = SimpleQueue()
        threading.Thread(target=_deliver, args=(blocks, target), daemon=True).start()
        with suppress(OSError):
            while block := source.recv(1 << 16):
                blocks.put((time.monotonic() + self.delay, block))
        blocks.put(None)


def _deliver(blocks, target):
    with suppress(OSError):
        for due, block in iter(blocks.get, None):
            time.sleep(max(0, due - time.monotonic()))
            target.sendall(block)
    _hang_up(target)


def _hang_up(end):
    with suppress(OSError), end:
        end.shutdown(socket.SHUT_RDWR)
