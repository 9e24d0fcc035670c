"""A server's visitors and store, with a tiny starter."""

import numpy as np

import lexcore
from lexcore.io.project.manifest import FIELDS
from lexcore.server.work.blobs import name_of
from lexcore.server.work.store import Quota, Store
from lexcore.server.work.visitors import Visitors

STARTER = lexcore.Workspace("starter", lexcore.Vectors(["a"], [[1]]), {"starter": lexcore.Lexicon([("a", "b")])})


class Host:
    """A server's visitors. A second one on the same folder is that server after a restart, or another beside it."""

    def __init__(self, folder, **quota):
        self.store, self.visitors = Store(folder, Quota(**quota)), Visitors(STARTER, each=650_000, total=1_000_000)

    def admit(self, key="her", had_work=False):
        self.visitors.catch_up(visitor := self.visitors.admit(key, self.store, had_work))
        return visitor

    def change(self, key="her", action="changing", merge=False, **values):
        self.visitors.update(self.admit(key), action, lambda data: data.changed(**values), merge)

    def load(self, kilobytes, key="her", **options):
        vectors = lexcore.Vectors([f"w{row}" for row in range(kilobytes)], np.ones((kilobytes, 248)))
        self.change(key, f"loading {kilobytes}", vectors=vectors, vectors_name=str(kilobytes), **options)

    def move(self, back=True):
        self.visitors.move(visitor := self.admit(), visitor.position, back)
        return visitor.workspace


def parts_in(folder):
    return list((folder / "parts").iterdir())


def described(workspace):
    return {name: field.write(getattr(workspace, name), name_of) for name, field in FIELDS.items()}


def accepting(word):
    return lambda data: data.changed(dictionary=data.dictionary.accept("heat", [word]))


def add_entries(host, prefix):
    for number in range(25):
        host.visitors.update(host.admit(), "accepting", accepting(f"{prefix}{number}"))
