"""Has a class run a cell all at once, for BenchmarkSchool, and prints seconds and bytes as JSON.

Its arguments are the kernel's name, the number of students and the number of timed rounds.
"""

import asyncio
import contextlib
import json
import sys
import time
from typing import Any

import psutil
from jupyter_client import AsyncKernelClient, AsyncKernelManager

# Each program differs, as students' do, or the Go toolchain would only look in its cache.
CELL = 'var ada = lab.Agent("ada", lab.TicTacToe)\n%%\n_ = ROUND\nada.Train(5000)\nada.Heatmap("X...O....")'


def memory() -> int:
    """Weighs the kernels and all they started, counting shared pages once."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def processor_time() -> float:
    """Adds up the kernels' seconds and their ended children's, which other load on the machine changes little."""
    return sum(sum(kernel.cpu_times()[:4]) for kernel in psutil.Process().children())


async def start(name: str, seat: int, cleanup: contextlib.AsyncExitStack) -> AsyncKernelClient:
    manager = AsyncKernelManager(kernel_name=name, transport="ipc", ip=f"seat{seat}")
    await manager.start_kernel(stdout=sys.stderr)
    cleanup.push_async_callback(manager.shutdown_kernel)
    client = manager.client()
    client.start_channels(hb=False)
    cleanup.callback(client.stop_channels)
    await client.wait_for_ready(timeout=120)
    return client


async def run(client: AsyncKernelClient) -> float:
    outputs: list[dict[str, Any]] = []
    began = time.perf_counter()
    reply = await client.execute_interactive(CELL.replace("ROUND", str(time.time_ns())), output_hook=outputs.append, timeout=300)
    seconds = time.perf_counter() - began
    shown = str([m["content"] for m in outputs if m["msg_type"] != "execute_input"])
    assert reply["content"]["status"] == "ok" and "heatmap" in shown, shown
    return seconds


async def main(name: str, students: int, rounds: int) -> None:
    async with contextlib.AsyncExitStack() as cleanup:
        clients = await asyncio.gather(*(start(name, seat, cleanup) for seat in range(students)))
        # Weighing takes time of its own, so it has a round that is not timed.
        first, peak = asyncio.gather(*map(run, clients)), 0
        while not first.done():
            peak = max(peak, memory())
            await asyncio.sleep(0.01 * students)
        await first
        seconds: list[float] = []
        before = processor_time()
        for _ in range(rounds):
            seconds += await asyncio.gather(*map(run, clients))
        per_cell = (processor_time() - before) / len(seconds)
        print(json.dumps({"Seconds": seconds, "CPU": per_cell, "Peak": peak, "Idle": memory()}))


asyncio.run(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))
