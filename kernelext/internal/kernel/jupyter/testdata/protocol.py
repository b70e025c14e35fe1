"""Drives the kernel called "samuel" with Jupyter's own client. protocol_test.go runs it."""

import os
import re
import signal
import tempfile
import time
import unittest

import jupyter_kernel_test
from jupyter_client.manager import start_new_kernel
from jupyter_client.session import Session

PATIENCE = 60


class Conformance(jupyter_kernel_test.KernelTests):
    kernel_name = "samuel"
    language_name = "go"
    file_extension = ".go"
    code_hello_world = '%%\nfmt.Println("hello, world")'
    code_stderr = "!echo oops >&2"
    code_generate_error = '%%\npanic("oops")'
    code_display_data = [{"code": '%%\nlab.Agent("ada", lab.TicTacToe).Heatmap("X...O....")', "mime": "text/html"}]
    completion_samples = [{"text": "lab.TicTac", "matches": {"TicTacToe"}}]
    complete_code_samples = ["var a = 1", "%%\nfmt.Println(1)", "%ls"]
    incomplete_code_samples = ["func f() {", "%%"]
    invalid_code_samples = ["func f() }", "%nonsense"]
    code_inspect_sample = "lab.Agent"


class Survival(unittest.TestCase):
    def setUp(self):
        self.manager, self.client = start_new_kernel(kernel_name="samuel")
        self.addCleanup(self.client.stop_channels)
        self.addCleanup(self.manager.shutdown_kernel)

    def run_cell(self, code, on_output=lambda message: None, **options):
        """Returns the reply's content and the cell's outputs, each as (kind, text)."""
        outputs = []

        def note(message):
            kind, content = message["msg_type"], message["content"]
            if kind not in ("status", "execute_input"):
                outputs.append((kind, content.get("text") or content.get("evalue") or content["data"]["text/plain"]))
                on_output(message)

        reply = self.client.execute_interactive(code, output_hook=note, timeout=PATIENCE, **options)
        return reply["content"], outputs

    def succeed(self, code, **options):
        reply, outputs = self.run_cell(code, **options)
        self.assertEqual(reply["status"], "ok", outputs)
        return outputs

    def test_agents_outlive_loops_and_panics(self):
        look = '%%\nada.Heatmap(".........")'
        untrained = self.succeed('var ada = lab.Agent("ada", lab.TicTacToe)\n' + look)
        self.succeed("%%\nada.Train(300)")
        trained = self.succeed(look)
        self.assertNotEqual(trained, untrained)

        by_message = lambda _: self.manager.interrupt_kernel()
        by_signal = lambda _: self.manager.signal_kernel(signal.SIGINT)
        loop = '%%\nfmt.Println("started")\nfor {\n}'
        for code, interrupt in [(loop, by_message), (loop, by_signal), ("!echo started; sleep 600", by_message)]:
            reply, _ = self.run_cell(code, lambda m: m["msg_type"] == "stream" and interrupt(m))
            advice = ": if it would not end, check that the loop on line 3 can stop" if code == loop else ""
            self.assertEqual(reply["evalue"], f"The cell was interrupted{advice}.")
            self.assertEqual(self.succeed(look), trained)

        for code in ['%%\npanic("oops")', "%%\nvar a []int\na[1]++", "func f() int { return f() + 1 }\n%%\nf()"]:
            reply, _ = self.run_cell(code)
            self.assertEqual(reply["status"], "error", code)
            self.assertEqual(self.succeed(look), trained)

    def test_a_badly_signed_request_is_ignored(self):
        for key in (b"another key", b""):
            Session(key=key).send(self.client.shell_channel.socket, "execute_request", {"code": "%%writefile forged\nx"})
        request = self.client.execute("%ls")
        reply = self.client.get_shell_msg(timeout=PATIENCE)
        while reply["msg_type"] == "kernel_info_reply":
            reply = self.client.get_shell_msg(timeout=PATIENCE)
        self.assertEqual(reply["parent_header"]["msg_id"], request)
        self.assertEqual(reply["content"]["execution_count"], 1)
        self.assertFalse(os.path.exists("forged"))

    def test_a_game_is_played_through_the_input_box(self):
        typed = []

        def answer(_):
            typed.append(str(len(typed) % 9 + 1))
            self.client.input(typed[-1])

        outputs = self.succeed("%%\nlab.Play(lab.TicTacToe, lab.Random)", allow_stdin=True, stdin_hook=answer)
        self.assertGreaterEqual(len(typed), 3)
        self.assertIn("update_display_data", [kind for kind, _ in outputs])

    def test_waiting_for_input_can_be_interrupted(self):
        reply, _ = self.run_cell(
            "%%\nlab.Play(lab.TicTacToe, lab.Random)", allow_stdin=True, stdin_hook=lambda _: self.manager.interrupt_kernel()
        )
        self.assertEqual(reply["evalue"], "The cell was interrupted.")
        self.assertEqual(self.succeed("%%\nfmt.Print(1)"), [("stream", "1")])

    def test_a_failure_aborts_the_cells_behind_it(self):
        requests = [self.client.execute(code) for code in ['%%\npanic("oops")', "%ls"]]
        statuses = {}
        while not set(requests) <= set(statuses):
            reply = self.client.get_shell_msg(timeout=PATIENCE)
            statuses[reply["parent_header"]["msg_id"]] = reply["content"]["status"]
        self.assertEqual([statuses[r] for r in requests], ["error", "aborted"])

    def test_a_flood_is_cut_short(self):
        outputs = self.succeed("!yes | head -c 3000000")
        lines = "".join(text for kind, text in outputs if kind == "stream").count("y\n")
        self.assertLessEqual(lines, 2020)
        self.assertIn(f"{1_500_000 - lines:,} lines", outputs[-2][1])

    def test_history(self):
        for code in ["var a int", "%ls"]:
            self.succeed(code)
        reply = self.client.history(hist_access_type="search", pattern="var*", reply=True, timeout=PATIENCE)
        self.assertEqual(reply["content"]["history"], [[1, 1, "var a int"]])

    def test_shutdown_ends_the_process_by_itself(self):
        self.client.shutdown(reply=True, timeout=PATIENCE)
        self.assertEqual(self.manager.provisioner.process.wait(PATIENCE), 0)


class NextDay(unittest.TestCase):
    run_cell, succeed = Survival.run_cell, Survival.succeed
    declare = 'var ada = lab.Agent("Ada", lab.TicTacToe)\n'
    look = '%%\nada.Heatmap(".........")'

    def setUp(self):
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        self.open()

    def open(self):
        """Starts a kernel as Jupyter's server does for a notebook."""
        env = {**os.environ, "JPY_SESSION_NAME": os.path.join(self.folder, "lesson.ipynb")}
        self.manager, self.client = start_new_kernel(kernel_name="samuel", cwd=self.folder, env=env)
        self.addCleanup(self.client.stop_channels)
        self.addCleanup(self.manager.shutdown_kernel, now=True)

    def kill_and_reopen(self):
        self.manager.signal_kernel(signal.SIGKILL)  # it goes to the whole process group
        self.open()

    def test_the_heatmap_outlives_a_kill(self):
        first = self.declare + '%%\nlab.Setup("en", 1)\nada.Heatmap(".........")'
        newborn = self.succeed(first)
        self.succeed("%%\nada.Train(300)")
        trained = self.succeed(self.look)
        self.assertNotEqual(trained, newborn)
        self.kill_and_reopen()
        self.assertEqual(self.succeed(self.declare + self.look), trained)

        said, *heatmap = self.succeed(first)
        self.assertEqual(heatmap, newborn)
        self.assertIn("lab.Restore()", said[1])
        self.succeed("%%\nlab.Restore()")
        self.assertEqual(self.succeed(self.look), trained)

    def test_stop_keeps_the_games_and_says_how_many(self):
        self.succeed(self.declare + '%%\nlab.Setup("en", 1)')
        request = self.client.execute("%%\nada.Train(10000000)")
        shelf, deadline = os.path.join(self.folder, ".samuel-agents"), time.monotonic() + PATIENCE
        while not (os.path.isdir(shelf) and any(name.endswith(".json") for name in os.listdir(shelf))):
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)
        self.manager.interrupt_kernel()
        said = ""
        while True:
            message = self.client.get_iopub_msg(timeout=PATIENCE)
            said += message["content"].get("data", {}).get("text/plain", "")
            if message["parent_header"].get("msg_id") == request and message["content"].get("execution_state") == "idle":
                break
        games = re.sub(r"\D", "", re.search(r"Ada keeps .*: (.*) games? in all", said)[1])
        self.assertGreater(int(games), 0)
        self.kill_and_reopen()
        self.assertEqual(self.succeed(self.declare + "%%\nlab.Show(ada.Games())")[0][1].strip(), games)


unittest.main()
