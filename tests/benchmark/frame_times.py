"""Frame times of the real window, on a private X display."""

import json
import os
import subprocess
import tempfile
import time
from itertools import pairwise

from measure import BUILD, LIFESCOPE

SETTLE_SECONDS, MEASURED_SECONDS = 3, 8


def gaps_while_zooming(arguments, size):
    """Returns the gaps between frames in milliseconds, sorted, and the viewer's final state."""
    frames, began, ended, state = watch(arguments, size, turn_wheel, {})
    moments = [began, *(moment for moment, _ in frames), ended]
    return sorted((later - earlier) * 1000 for earlier, later in pairwise(moments)), state


def generations_per_frame(arguments, size):
    """Returns how far each frame of an untouched window is past the one before."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        frames, *_ = watch(arguments, size, lambda _: time.sleep(MEASURED_SECONDS),
                           {"LIFESCOPE_STATUS": f"{folder}/status"})
    return [later - earlier for (_, earlier), (_, later) in pairwise(frames)]


def watch(arguments, size, act, environment):
    """Returns the moment and generation of each frame during `act`, when that began and ended, and the final state."""
    server_command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with (subprocess.Popen(server_command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
          tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log):
        assert server.stdout
        try:
            desktop = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": home, "PATH": os.environ["PATH"]}
            environment = environment | desktop | {"LD_PRELOAD": BUILD / "tests/libswap_times.so"}
            viewer = subprocess.Popen([LIFESCOPE, *arguments, "--size", size, "--json"], stdout=subprocess.PIPE,
                                      stderr=log, env=environment)
            time.sleep(SETTLE_SECONDS)
            began = time.monotonic()
            act(desktop)
            ended = time.monotonic()
            viewer.terminate()
            state = json.loads(viewer.communicate()[0])
        finally:
            server.terminate()
        log.seek(0)
        swaps = [line.split() for line in log if line.startswith("swap ")]
    frames = [(float(moment), int(generation)) for _, moment, generation in swaps]
    return [frame for frame in frames if began < frame[0] < ended], began, ended, state


def turn_wheel(desktop):
    began = time.monotonic()
    in_and_out = "click --repeat 6 --delay 120 4 click --repeat 6 --delay 120 5".split()
    while time.monotonic() < began + MEASURED_SECONDS:
        subprocess.run(["xdotool", *in_and_out], env=desktop, check=True)
