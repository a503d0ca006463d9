"""A slow way to a port on loopback. All its connections share one line in each direction."""

import asyncio
import contextlib
import time


class SlowLink:
    def __init__(self, port: int, bits_a_second: float, round_trip: float) -> None:
        self._port, self._bytes_a_second, self._round_trip = port, bits_a_second / 8, round_trip
        self._free_at = {"up": 0.0, "down": 0.0}
        self.downloaded = 0

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.suppress(asyncio.CancelledError):  # Python 3.11 would log a cancelled handler.
            await asyncio.sleep(self._round_trip)  # TCP's handshake
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry("up", reader, far_writer), self._carry("down", far_reader, writer)
            )

    async def _carry(self, way: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        on_the_way = asyncio.Queue[tuple[float, bytes]]()

        async def deliver() -> None:
            while True:
                arrives_at, data = await on_the_way.get()
                await asyncio.sleep(arrives_at - time.monotonic())
                if not data or writer.is_closing():
                    return
                self.downloaded += len(data) * (way == "down")
                writer.write(data)

        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            delivering, data = asyncio.create_task(deliver()), b"first"
            while data:
                data = await reader.read(1460)
                self._free_at[way] = (
                    max(self._free_at[way], time.monotonic()) + len(data) / self._bytes_a_second
                )
                on_the_way.put_nowait((self._free_at[way] + self._round_trip / 2, data))
            await delivering
