import asyncio
import json

import pytest
from websockets.asyncio.server import serve

from ctxserve import EnvironmentFault
from ctxserve._wire import Address, Socket


async def call_slow_server(kind, state):
    """The server answers only once it has been asked about its libraries for longer than the client's timeout."""
    asked = asyncio.Semaphore(0)

    def list_libraries(connection, request):
        if request.path == "/menus/api/v1/libraries" and request.headers["Authorization"] == "Bearer secret":
            asked.release()
            return connection.respond(200, json.dumps({"libraries": [{"state": "ready"}, {"state": state}]}))
        return None

    async def answer(connection):
        await connection.recv()
        for _ in range(6):
            await asked.acquire()
        await connection.send(json.dumps({"type": "observation", "data": {"done": False}}))

    async with serve(answer, "127.0.0.1", 0, process_request=list_libraries) as server:
        port = server.sockets[0].getsockname()[1]
        socket = await Socket.open(Address(f"http://127.0.0.1:{port}/menus", "secret"), timeout=0.2)
        try:
            return await socket.call(kind, {})
        finally:
            socket.abort()
            for _ in range(6):
                asked.release()


def test_a_reset_waits_while_a_library_is_prepared():
    assert asyncio.run(call_slow_server("reset", "preparing")) == {"done": False}


@pytest.mark.parametrize(("kind", "state"), [("reset", "unused"), ("step", "preparing")])
def test_any_other_silence_is_a_fault(kind, state):
    with pytest.raises(EnvironmentFault, match="no answer within"):
        asyncio.run(call_slow_server(kind, state))
