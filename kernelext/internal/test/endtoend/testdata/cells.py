"""Times cells for BenchmarkCells, and prints seconds and bytes as JSON. Its argument is the number of rounds."""

import contextlib
import json
import sys
import time

import psutil
from jupyter_client.manager import start_new_kernel

TRAIN = 'var ada = lab.Agent("ada", lab.TicTacToe)\n%%\nada.Train(5000)'
# Each round's program differs, or the Go toolchain would only look in its cache.
HELLO = '%%\nfmt.Println("hello", ROUND)'
HEATMAP = '%%\n_ = ROUND\nada.Heatmap("X...O....")'


def run(client, code, expected="", **options):
    outputs = []
    start = time.perf_counter()
    reply = client.execute_interactive(code, output_hook=outputs.append, timeout=120, **options)
    seconds = time.perf_counter() - start
    shown = str([m["content"] for m in outputs if m["msg_type"] != "execute_input"])
    assert reply["content"]["status"] == "ok" and expected in shown, shown
    return seconds


with contextlib.ExitStack() as cleanup:

    def start(name, first_cell):
        manager, client = start_new_kernel(kernel_name=name, stdout=sys.stderr)
        cleanup.callback(manager.shutdown_kernel)
        cleanup.callback(client.stop_channels)
        run(client, first_cell)
        return psutil.Process(manager.provisioner.pid), client

    # Hello has a kernel to itself, where no earlier cell has brought lab in.
    _, plain = start("gonb", HELLO.replace("ROUND", "0"))
    _, gonb = start("gonb", TRAIN)
    kernel, built_in = start("samuel", TRAIN)
    cells = {"Hello": (plain, HELLO, "hello"), "GoNB": (gonb, HEATMAP, "heatmap"), "BuiltIn": (built_in, HEATMAP, "heatmap")}
    measured = {name: [] for name in cells}
    for n in range(int(sys.argv[1])):
        for name, (client, code, expected) in cells.items():
            measured[name].append(run(client, code.replace("ROUND", str(time.time_ns())), expected))

    def weigh(_):
        measured["WithWorker"] = sum(p.memory_info().rss for p in [kernel, *kernel.children()])
        built_in.input("\x04")

    built_in.complete("lab.", reply=True, timeout=120)  # completion loads lab's types, and keeps them
    run(built_in, "%%\nlab.Play(lab.TicTacToe, ada.Move)", allow_stdin=True, stdin_hook=weigh)
    measured["Kernel"] = kernel.memory_info().rss

print(json.dumps(measured))
