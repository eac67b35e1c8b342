import asyncio
import json

import pytest
from websockets.asyncio.server import serve

from ctxserve import AsyncEnv, InvalidRequest


async def seeds_sent(settings, options):
    """Resets with the seed 5 and then twice with none, against a server that refuses every reset."""
    seeds = []

    async def refuse(connection):
        async for message in connection:
            seeds.append(json.loads(message)["data"].get("seed"))
            await connection.send(json.dumps({"type": "error", "data": {"code": "VALIDATION_ERROR", "message": "no"}}))

    async with (
        serve(refuse, "127.0.0.1", 0) as server,
        AsyncEnv(f"127.0.0.1:{server.sockets[0].getsockname()[1]}", **settings) as env,
    ):
        for seed in (5, None, None):
            with pytest.raises(InvalidRequest):
                await env.reset(seed=seed, options=options)
    return seeds


@pytest.mark.parametrize(("settings", "options"), [({"seed": None}, {}), ({"seed": 3}, {"seed": None})])
def test_a_seed_of_none_is_drawn(settings, options):
    seeds = asyncio.run(seeds_sent(settings, options))
    assert seeds[0] == 5
    assert all(seeds)
    assert len(set(seeds)) == 3


def test_a_seed_of_zero_is_kept():
    assert asyncio.run(seeds_sent({"seed": 0}, {})) == [5, 0, 0]
