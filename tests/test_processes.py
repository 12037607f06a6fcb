"""fmviz as a whole program: starting, failing to start, and ending."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and signals")

WATCHED = """
import sys
from fmviz import cli
from fmviz.gui import launch

def watched(*arguments, opener=launch.open_window):
    window = opener(*arguments)
    def framed(frame):
        if window.isVisible():
            {on_frame}
    window.playback.framed.connect(framed)
    {at_once}
    return window

launch.open_window = watched
{main}
"""
ENDLESS = ["line", "--steps", "2000000000"]


@pytest.fixture
def environment(tmp_path):
    return os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "LANGUAGE": "en"}


def script(on_frame="pass", at_once="pass", main="sys.exit(cli.main(sys.argv[1:]))"):
    return [sys.executable, "-c", WATCHED.format(on_frame=on_frame, at_once=at_once, main=main)]


def finish(command, environment, **options):
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=120, **options
    )
    noise = [
        line for line in done.stderr.splitlines() if "This plugin does not support" not in line
    ]
    return done.returncode, done.stdout, "\n".join(noise)


def test_with_no_argument_the_lectures_three_runs_are_playing(environment):
    report = (
        "frame.step > 0 and (print(len(frame.runs), frame.request.view.waiting), window.close())"
    )
    assert finish(script(report), environment) == (0, "3 ()\n", "")


def test_closing_mid_run_exits_cleanly(environment):
    close = "frame.busy and window.close()"
    assert finish([*script(close), *ENDLESS], environment) == (0, "", "")


def test_closing_mid_sweep_exits_cleanly(environment):
    sweep = ["--set", "tabs=sweep", "--set", 'vary=["lr=0.01,0.02,0.03"]']
    close = "window.context.jobs.is_idle or window.close()"
    assert finish([*script(close), *ENDLESS, *sweep], environment) == (0, "", "")


def test_closing_while_the_first_launch_compiles_exits_cleanly(environment, tmp_path):
    close = "from PySide6.QtCore import QTimer; QTimer.singleShot(1200, window.close)"
    cold = environment | {"NUMBA_CACHE_DIR": str(tmp_path / "kernels")}
    assert finish(script(at_once=close), cold) == (0, "", "")


def test_damaged_window_state_is_passed_over(environment, tmp_path):
    (tmp_path / "fmviz").mkdir()
    keys = ("geometry", "plots", "right", "theme", "text_size", "recent", "language")
    damage = "[General]\n" + "".join(f"{key}=@ByteArray(\\xff\\0junk)\n" for key in keys) + "\0[["
    (tmp_path / "fmviz/fmviz.ini").write_text(damage)
    report = "window.opening.remember(launch.Path('a')); print(frame.last_step); window.close()"
    assert finish(script(report), environment) == (0, "100000\n", "")


@on_linux
def test_ctrl_c_ends_the_window_with_no_traceback(environment):
    command = [*script("print(flush=True)"), *ENDLESS]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdout=pipe, stderr=pipe, text=True) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert "Traceback" not in child.communicate(timeout=30)[1]
    assert child.returncode == -signal.SIGINT


@on_linux
@pytest.mark.parametrize(
    ("display", "advice"), [("", "no display"), ("no-such-display", "apt install")]
)
def test_a_missing_display_gets_advice_and_not_an_abort(environment, display, advice):
    bare = environment | {"DISPLAY": display, "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}
    status, _, said = finish([sys.executable, "-m", "fmviz"], bare)
    assert status == 2
    assert advice in said.splitlines()[-1]
    assert "Traceback" not in said


def test_a_missing_system_library_gets_the_command_that_installs_it(environment):
    broken = "sys.modules['PySide6.QtWidgets'] = None; sys.exit(cli.main([]))"
    status, _, said = finish(script(main=broken), environment)
    assert status == 2
    assert "apt install libegl1" in said


def test_training_imports_no_qt_and_needs_no_cache_folder(environment, tmp_path):
    (tmp_path / "file").touch()
    code = "import sys, fmviz.cli; fmviz.cli.main(['run', 'line']); print('PySide6' in sys.modules)"
    nowhere = environment | {"NUMBA_CACHE_DIR": str(tmp_path / "file" / "cache")}
    status, printed, said = finish([sys.executable, "-c", code], nowhere)
    assert (status, said) == (0, "")
    assert printed.endswith("False\n")


def test_show_waits_in_a_script(environment):
    report = (
        "frame.step == frame.last_step and (print(round(frame.parameters['w'])), window.close())"
    )
    main = "import fmviz; fmviz.show([[1], [2], [4]], [3, 6, 12]); print('closed')"
    command = script(report, "window.playback.set_speed(float('inf'))", main)
    assert finish(command, environment) == (0, "3\nclosed\n", "")


@on_linux
def test_show_leaves_ipythons_prompt_usable_while_the_window_plays(environment, tmp_path):
    import pexpect

    settings = {"IPYTHONDIR": str(tmp_path), "PROMPT_TOOLKIT_NO_CPR": "1", "TERM": "xterm"}
    words = ["-m", "IPython", "--no-banner", "--no-confirm-exit", "--colors=nocolor"]
    with pexpect.spawn(sys.executable, words, env=environment | settings, timeout=90) as shell:
        shell.expect("In ")
        shell.sendline("import fmviz; w = fmviz.show([[1], [2], [4]], [3, 6, 12]); print(6 * 7)")
        shell.expect("42")
        shell.sendline("_ = w.playback.framed.connect(lambda frame: print(111 * 3))")
        shell.expect("333")
        shell.sendline("exit")
        shell.expect(pexpect.EOF)
        assert b"Traceback" not in shell.before


@on_linux
def test_ctrl_c_during_an_export_leaves_no_partial_file(environment, tmp_path):
    folder = tmp_path / "clips"
    folder.mkdir()
    command = [sys.executable, "-m", "fmviz", "export", "bowl", "--seconds", "600", "-o", "a.mp4"]
    with subprocess.Popen(command, env=environment, cwd=folder, stderr=subprocess.PIPE) as child:
        while child.poll() is None and "x264" not in Path(f"/proc/{child.pid}/maps").read_text():
            time.sleep(0.05)
        child.send_signal(signal.SIGINT)
        assert b"Traceback" not in child.communicate(timeout=30)[1]
    assert (child.returncode, list(folder.iterdir())) == (-signal.SIGINT, [])


@on_linux
def test_a_full_disk_gets_a_message(environment):
    command = [sys.executable, "-m", "fmviz", "run", "line", "--history", "/dev/full"]
    status, _, said = finish(command, environment)
    assert (status, said) == (2, "fmviz: Cannot write /dev/full: No space left on device.")


def test_closing_while_a_file_loads_exits_cleanly(environment, tmp_path):
    (tmp_path / "big.csv").write_text("x,y\n" + "1.5,2.25\n2.5,3\n4,7\n" * 400_000)
    close = "window.playback.progressed.connect(lambda text, _: 'Read' in text and window.close())"
    assert finish([*script(at_once=close), tmp_path / "big.csv"], environment) == (0, "", "")
