"""Many small files over SFTP in three round trips.

A week changes some two hundred, most of them in the search index, and paramiko's own calls wait
for five replies to each. The protocol lets a client send its requests without waiting.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence

from paramiko import Channel, Message
from paramiko import sftp as protocol

from zary.publish.hosts.host import unfinished

Request = tuple[int, bytes]  # its kind and its fields
ANEW = protocol.SFTP_FLAG_WRITE | protocol.SFTP_FLAG_CREATE | protocol.SFTP_FLAG_TRUNC
NO_ATTRIBUTES = 0
PIECE = 32_000  # bytes; every server takes that much in one request
HEAD = struct.Struct(">IBI")  # of a request or a reply: its length, its kind and its number
KIND_AND_NUMBER = 5  # bytes, which the length counts too
RENAME_OVER = "posix-rename@openssh.com"


def put_together(channel: Channel, files: Mapping[str, bytes], folders: Iterable[str]) -> set[str]:
    """Makes the folders, and says which files are now in place. The others are as they were."""
    making = [request(protocol.CMD_MKDIR, folder, NO_ATTRIBUTES) for folder in folders]
    opening = [request(protocol.CMD_OPEN, unfinished(path), ANEW, NO_ATTRIBUTES) for path in files]
    replies = exchange(channel, making + opening)[len(making) :]
    handles = {
        path: Message(fields).get_binary()
        for path, (kind, fields) in zip(files, replies, strict=True)
        if kind == protocol.CMD_HANDLE
    }
    writing = [(path, step) for path in handles for step in writes(handles[path], files[path])]
    whole = succeeded(channel, writing)
    renaming = [
        (path, request(protocol.CMD_EXTENDED, RENAME_OVER, unfinished(path), path))
        for path in sorted(whole)
    ]
    return succeeded(channel, renaming)


def writes(handle: bytes, data: bytes) -> Iterable[Request]:
    for start in range(0, len(data), PIECE):
        offset = divmod(start, 2**32)  # of 64 bits, as two numbers of 32
        yield request(protocol.CMD_WRITE, handle, *offset, data[start : start + PIECE])
    yield request(protocol.CMD_CLOSE, handle)


def request(kind: int, *fields: int | str | bytes) -> Request:
    message = Message()
    for field in fields:
        if isinstance(field, int):
            message.add_int(field)
        else:
            message.add_string(field)
    return kind, message.asbytes()


def succeeded(channel: Channel, requests: Sequence[tuple[str, Request]]) -> set[str]:
    """The paths for which every request did."""
    replies = exchange(channel, [each for _, each in requests])
    failed = {
        path
        for (path, _), (kind, fields) in zip(requests, replies, strict=True)
        if kind != protocol.CMD_STATUS or Message(fields).get_int() != protocol.SFTP_OK
    }
    return {path for path, _ in requests} - failed


def exchange(channel: Channel, requests: Sequence[Request]) -> list[Request]:
    """The replies, in the order of the requests, whatever order they come in."""
    channel.sendall(
        b"".join(
            HEAD.pack(KIND_AND_NUMBER + len(fields), kind, number) + fields
            for number, (kind, fields) in enumerate(requests)
        )
    )
    replies: dict[int, Request] = {}
    while len(replies) < len(requests):
        length, kind, number = HEAD.unpack(receive(channel, HEAD.size))
        replies[number] = kind, receive(channel, length - KIND_AND_NUMBER)
    return [reply for _, reply in sorted(replies.items())]


def receive(channel: Channel, size: int) -> bytes:
    data = b""
    while len(data) < size:
        if not (more := channel.recv(size - len(data))):
            raise EOFError("the server closed the connection")
        data += more
    return data
