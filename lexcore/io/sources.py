"""Where bytes come from and go to: paths and uploads, their gzip, bzip2 and zip wrappers, and safe writing."""

import bz2
import errno
import gzip
import io
import os
import secrets
import stat
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import IO, Any, Protocol, runtime_checkable

from lexcore.errors import LexcoreError
from lexcore.wording import counted, examples, quoted

ZIP_MAGIC = b"PK\x03\x04"
_BUFFER = 1 << 16
_MOST_WRAPPERS = 3
# Real words and numbers pack to a tenth at best, so a large file that packs far better was built to explode.
_HIGHEST_RATIO = 100
_HARMLESS_BYTES = 50 * 10**6
_LFS_POINTER = b"version https://git-lfs"
_OTHER_ARCHIVES = {
    (0, b"\xfd7zXZ\0"): "an xz",
    (0, b"7z\xbc\xaf"): "a 7-Zip",
    (0, b"Rar!\x1a"): "a RAR",
    (0, b"\x28\xb5\x2f\xfd"): "a Zstandard",
    (257, b"ustar\x0000"): "a tar",
    (257, b"ustar  \0"): "a tar",
}
_DAMAGE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile)


@dataclass(frozen=True)
class Upload:
    """A browser upload or pasted text, kept in memory."""

    name: str
    content: bytes = field(repr=False)


@runtime_checkable
class Readable(Protocol):
    def read(self) -> bytes | str: ...


Source = str | PathLike[str] | Upload
SourceOrFile = Source | Readable


class ChooseMember(LexcoreError):
    """An archive holds several files that could be meant. Ask again with one of `members`."""

    def __init__(self, archive: str, members: Sequence[str]) -> None:
        super().__init__(
            f"{quoted(archive)} holds {counted(len(members), 'file')}. Choose one: {examples(members, 8)}."
        )
        self.members = tuple(members)


class TooLarge(LexcoreError):
    """A file is past a limit on its size."""


class Stream(io.BufferedReader):
    """The unpacked bytes of a source. Its `name` is that of the file inside the wrappers."""

    def __init__(self, raw: "_Guarded", packed: IO[bytes], packed_size: int) -> None:
        super().__init__(raw, _BUFFER)
        self._packed = packed
        self._packed_size = packed_size

    def share_read(self) -> float:
        """How far the reading has come, from 0 to 1."""
        return min(self._packed.tell() / max(self._packed_size, 1), 1.0)


class _Guarded(io.RawIOBase):
    """Reads another stream up to a limit, and words its failures for the user."""

    def __init__(self, inner: Any, outer: IO[bytes], name: str, limit: int) -> None:
        self.name = name
        self._inner = inner
        self._outer = outer
        self._limit = limit

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        with refusing_damage(self.name):
            return self._inner.seek(offset, whence)

    def tell(self) -> int:
        return self._inner.tell()

    def readinto(self, buffer: Any) -> int:
        with refusing_damage(self.name):
            count = self._inner.readinto(buffer)
        check_unpacked_size(self.name, self.tell(), self._outer.tell(), self._limit)
        return count


def check_unpacked_size(name: str, unpacked: int, packed: int, limit: int) -> None:
    if unpacked > limit:
        raise TooLarge(f"{quoted(name)} holds more than the limit of {size_in_words(limit)}. Use a smaller file.")
    if unpacked > max(_HARMLESS_BYTES, _HIGHEST_RATIO * packed):
        raise TooLarge(
            f"{quoted(name)} unpacks to more than the limit of {_HIGHEST_RATIO} times its size. "
            "If it is sound, unpack it first."
        )


def size_in_words(count: float) -> str:
    """`512 bytes`, `1.5 MB`."""
    for unit, size in (("TB", 1e12), ("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if count >= size:
            return f"{count / size:,.1f}".removesuffix(".0") + f" {unit}"
    return counted(int(count), "byte")


def as_source(given: SourceOrFile) -> Source:
    """An open file is read to its end, since a reader may go through a source more than once."""
    if not isinstance(given, Readable):
        return given
    name = Path(str(getattr(given, "name", "file"))).name
    try:
        content = given.read()
    except (OSError, ValueError) as error:
        raise LexcoreError(f"Cannot read {quoted(name)}: {error}. Open it for reading, in binary mode.") from error
    return Upload(name, content.encode(errors="replace") if isinstance(content, str) else content)


def source_name(source: Source) -> str:
    """The file's name, without its folder."""
    return source.name if isinstance(source, Upload) else Path(source).name


def is_folder(source: Source) -> bool:
    return not isinstance(source, Upload) and os.path.isdir(Path(source).expanduser())  # noqa: PTH112 (never raises)


def is_empty(source: Source) -> bool:
    with open_packed(source) as packed:
        return not packed.read(1)


def archive_members(source: Source) -> list[str]:
    """The files in a zip archive. There are none for any other source, or for a format built on zip."""
    with open_packed(source) as packed:
        archive = _wrapping_archive(packed, source_name(source))
        return _members(archive) if archive else []


@contextmanager
def open_source(source: Source, limit: int, member: str | None = None) -> Iterator[Stream]:
    """The content, unpacked. Reading past `limit` bytes, or into damage, raises a `LexcoreError`."""
    name = source_name(source)
    with ExitStack() as stack:
        packed = outer = stack.enter_context(open_packed(source))
        size = packed.seek(0, os.SEEK_END)
        archive = _wrapping_archive(packed, name)
        if archive:
            entry = _chosen_member(archive, name, member)
            packed = stack.enter_context(open_member(archive, entry))
            name = PurePosixPath(entry).name
            size = archive.getinfo(entry).file_size
        with refusing_damage(name):
            inner, name = _unwrapped(packed, name, stack)
        stream = stack.enter_context(Stream(_Guarded(inner, outer, name, limit), packed, size))
        _refuse_without_content(stream.peek(), name)
        yield stream


def read_source(source: SourceOrFile, limit: int, member: str | None = None) -> tuple[str, bytes]:
    """The name of the file inside any wrappers, and all of its bytes."""
    with open_source(as_source(source), limit, member) as stream:
        return stream.name, b"".join(iter(lambda: stream.read(1 << 22), b""))


def open_member(archive: zipfile.ZipFile, member: str) -> IO[bytes]:
    """One file of a zip archive, provided that it can be unpacked a little at a time."""
    entry = archive.getinfo(member)
    if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise LexcoreError(f"{quoted(member)} is packed with a password or an unusual method. Unpack it first.")
    with refusing_damage(member):
        return archive.open(entry)


@contextmanager
def atomic_write(path: str | PathLike[str]) -> Iterator[IO[bytes]]:
    """A binary stream that becomes `path` once all is written, with the mode that it had. On failure, it stays."""
    target = Path(os.path.realpath(Path(path).expanduser()))
    partial = target.parent / f".{secrets.token_hex(8)}.partial"
    try:
        mode = _replaceable_mode(target)
        with ExitStack() as cleanup:
            cleanup.callback(partial.unlink, missing_ok=True)
            with partial.open("xb") as stream:
                if mode is not None:
                    partial.chmod(mode)
                yield stream
            partial.replace(target)
    except OSError as error:
        raise LexcoreError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error


@contextmanager
def refusing_damage(name: str) -> Iterator[None]:
    """Words the errors of reading and unpacking for the user."""
    try:
        yield
    except _DAMAGE as error:
        raise LexcoreError(f"{quoted(name)} is damaged or cut short. Download or pack it again.") from error


def _replaceable_mode(target: Path) -> int | None:
    """The permissions of the file that is there, if any. A rename would replace even a read-only file or a device."""
    if not target.exists():
        return None
    if not target.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    mode = stat.S_IMODE(target.stat().st_mode)
    if not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, "it is read-only")
    return mode


def open_packed(source: Source) -> IO[bytes]:
    if isinstance(source, Upload):
        return io.BytesIO(source.content)
    path = Path(source).expanduser()
    try:
        if path.is_file():
            return path.open("rb")
        fault = "is a folder" if path.is_dir() else "is not an ordinary file" if path.exists() else "does not exist"
    except OSError as error:
        fault = f"cannot be read ({error.strerror})"
    raise LexcoreError(f"{path} {fault}. Give the path of a file.")


def _head(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    head = stream.read(10)
    stream.seek(0)
    return head


def _wrapping_archive(packed: IO[bytes], name: str) -> zipfile.ZipFile | None:
    """The zip archive around the content, unless the zip is itself the format, as in .xlsx, .ods and .npz."""
    if not _head(packed).startswith((ZIP_MAGIC, b"PK\x05\x06")):
        return None
    with refusing_damage(name):
        archive = zipfile.ZipFile(packed)
    names = archive.namelist()
    is_npz = bool(names) and all(entry.endswith(".npy") for entry in names)
    packed.seek(0)
    return None if is_npz or {"[Content_Types].xml", "mimetype"} & set(names) else archive


def _members(archive: zipfile.ZipFile) -> list[str]:
    return [
        name
        for name in dict.fromkeys(archive.namelist())
        if not name.endswith("/") and not name.startswith("__MACOSX") and not PurePosixPath(name).name.startswith(".")
    ]


def _chosen_member(archive: zipfile.ZipFile, name: str, member: str | None) -> str:
    members = _members(archive)
    if not members:
        raise LexcoreError(f"{quoted(name)} is an empty archive. Pack or download it again.")
    if member is None and len(members) == 1:
        return members[0]
    if member not in members:
        raise ChooseMember(name, members)
    return str(member)


def _unwrapped(stream: Any, name: str, stack: ExitStack) -> tuple[Any, str]:
    for _ in range(_MOST_WRAPPERS):
        head = _head(stream)
        if head.startswith(b"\x1f\x8b"):
            stream = stack.enter_context(gzip.GzipFile(fileobj=stream, mode="rb"))
            name = name.removesuffix(".gz")
        elif head.startswith(b"BZh") and head[4:] in (b"1AY&SY", b"\x17rE8P\x90"):
            stream = stack.enter_context(bz2.BZ2File(stream))
            name = name.removesuffix(".bz2")
        else:
            return stream, name
    raise LexcoreError(f"{quoted(name)} is compressed over and over. Unpack it first.")


def _refuse_without_content(head: bytes, name: str) -> None:
    if not head:
        raise LexcoreError(f"{quoted(name)} is empty. Save or download it again.")
    if head.startswith(_LFS_POINTER):
        raise LexcoreError(
            f"{quoted(name)} is a Git LFS pointer, not the data. Run `git lfs pull`, or download the file itself."
        )
    for (offset, magic), kind in _OTHER_ARCHIVES.items():
        if head.startswith(magic, offset):
            raise LexcoreError(f"{quoted(name)} is {kind} archive. Unpack it first, or use gzip, bzip2 or zip.")
