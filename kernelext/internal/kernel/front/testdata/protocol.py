"""Runs Jupyter's own tests of a kernel on the one called "gonb". front_test.go runs it."""

import unittest

import jupyter_kernel_test

jupyter_kernel_test.TIMEOUT = 120  # the first cell may have lab to compile


class Conformance(jupyter_kernel_test.KernelTests):
    kernel_name = "gonb"
    language_name = "go"
    file_extension = ".go"
    code_hello_world = '%%\nfmt.Println("hello, world")'
    code_stderr = "!echo oops >&2"
    # The test wants the error to be the only output, and a panic's is followed by Go's own words.
    code_generate_error = "%%\nos.Exit(3)"
    code_display_data = [{"code": "%%\nlab.Show(lab.TicTacToe.Start())", "mime": "text/html"}]


unittest.main()
